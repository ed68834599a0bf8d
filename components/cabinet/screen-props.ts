import type { GameView } from '@/components/stage/game-view';
import type { Session } from '@/lib/browser/session/session';
import type { Cabinet } from './use-cabinet';

/** What each of the cabinet's screens is given. */
export interface ScreenProps extends Cabinet {
  readonly session: Session;
  readonly view: GameView;
  /** For a level that was saved under older rules than today's. */
  readonly onNewerRules?: () => void;
  /** Goes on to the next level, where there is one. */
  readonly onNext: (() => void) | undefined;
  /** Opens the level again with a ghost, or with none. Absent where there can be no race. */
  readonly onRace?: (ghost?: string) => void;
  /** Leaves a demo for the same level's title screen. */
  readonly onTakeOver: () => void;
}
