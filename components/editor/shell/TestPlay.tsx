import type { ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import type { GameView } from '@/components/stage/game-view';
import { Button } from '@/components/ui/Button';
import { useSlot } from '@/lib/browser/saves/slot';
import type { Session } from '@/lib/browser/session/session';
import { isProving } from '@/lib/editor/proof';
import { CommandButton } from './CommandButton';
import type { Command } from './commands';
import styles from './Shell.module.css';

interface Props {
  readonly session: Session;
  readonly isPartial?: boolean;
  readonly view: GameView;
  readonly back: Command;
  /** Offered once the level has been won. */
  readonly publish: Command;
  readonly onStopDemo: () => void;
}

/** The real cabinet, laid over an editor that waits underneath just as it was left. */
export function TestPlay(props: Props): ReactElement {
  const { session, isPartial, view, back, publish, onStopDemo } = props;
  const isWon = useSlot(session.board.runs).some(isProving) && !isPartial;
  const title = isPartial ? 'Test play from here' : 'Test play';
  return (
    <div className={styles.playtest}>
      <header className={styles.bar}>
        <h2>{session.isDemo ? 'The solver’s route' : title}</h2>
        {isWon && <CommandButton command={publish} icon="good" look="labelled" />}
        <CommandButton command={back} icon="back" look="primary" />
      </header>
      <div className={styles.cabinet}>
        <Cabinet
          key={String(session.isDemo)}
          {...{ session, view, onStopDemo }}
          opening="play"
          onNext={undefined}
          waysOut={<Button onClick={back.run}>Edit</Button>}
        />
      </div>
    </div>
  );
}
