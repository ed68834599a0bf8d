import type { GameLevels } from '@/components/cups/LevelPicker';
import type { LoadedGame } from '@/components/games';
import type { Racer, RoomView, Seat } from '@/lib/api/races';
import type { OpenLevel } from '@/lib/browser/levels/open-level';
import type { RoomLink } from '@/lib/browser/race/room-link';
import type { Track } from '@/lib/play/tape-run';

/** What each of a room's screens is given. */
export interface RoomProps {
  /** The shipped levels that can be raced. */
  readonly games: readonly [GameLevels, ...GameLevels[]];
  readonly link: RoomLink;
  readonly room: RoomView;
  readonly seat: Seat;
  /** Undefined for a spectator. */
  readonly own: Racer | undefined;
  readonly isConnected: boolean;
  /** Why the last action was not taken. */
  readonly problem: string | null;
}

/** A level of a room, ready to race. */
export type LoadedLevel = LoadedGame & OpenLevel & Track;
