import type { ComponentType, ReactNode } from 'react';
import type { GameView } from '@/components/stage/game-view';
import type { Session } from '@/lib/browser/session/session';
import type { Cabinet } from './use-cabinet';

export interface WatchProps {
  readonly session: Session;
  readonly onBack: () => void;
}

/** What each of the cabinet's screens is given. */
export interface ScreenProps extends Cabinet {
  readonly session: Session;
  readonly view: GameView;
  /** For a level that was saved under older rules than today's. */
  readonly onNewerRules?: () => void;
  /** Goes on to the next level, where there is one. */
  readonly onNext: (() => void) | undefined;
  /** What `onNext` is called. The default is "Next level". */
  readonly nextLabel?: string;
  /** Opens the level again with some ghosts, or with none. Absent where there can be no race. */
  readonly onRace?: (...ghosts: string[]) => void;
  /** Leaves a demo for the same level's title screen. */
  readonly onStopDemo?: () => void;
  /** What the player has been dared to do, such as "Beat Maya’s 0:11.48". */
  readonly challenge?: string;
  /** Stands in for the links to the rest of the arcade. */
  readonly waysOut?: ReactNode;
  /** Shows the replay of the run that has just ended. */
  readonly Watch?: ComponentType<WatchProps>;
}
