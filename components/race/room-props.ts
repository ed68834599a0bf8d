import type { GameLevels } from '@/components/cups/LevelPicker';
import type { LoadedGame } from '@/components/games';
import type { RaceLevel, Racer, RoomView, RoundView, Seat } from '@/lib/api/races';
import type { OpenLevel } from '@/lib/browser/levels/open-level';
import type { RoomLink } from '@/lib/browser/race/room-link';
import type { LiveRound } from '@/lib/play/live-round';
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

/** What each screen of a round is given. */
export interface RoundProps extends RoomProps {
  readonly round: RoundView;
  readonly level: RaceLevel;
  readonly loaded: LoadedLevel;
  readonly live: LiveRound;
  /** Those who are in the round, the leader first. */
  readonly order: readonly Racer[];
  /** The server's time when the screen was last drawn. */
  readonly now: number;
}
