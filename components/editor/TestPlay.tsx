import type { ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import type { GameView } from '@/components/games/view';
import type { Session } from '@/lib/browser/session';
import { CommandButton } from './CommandButton';
import type { Command } from './commands';
import styles from './Shell.module.css';

interface Props {
  readonly session: Session;
  readonly view: GameView;
  readonly back: Command;
}

/** The real cabinet, laid over an editor that waits underneath just as it was left. */
export function TestPlay({ session, view, back }: Props): ReactElement {
  return (
    <div className={styles.trial}>
      <header className={styles.bar}>
        <h2>Test play</h2>
        <CommandButton command={back} icon="back" look="primary" />
      </header>
      <div className={styles.cabinet}>
        <Cabinet {...{ session, view }} opening="play" onNext={undefined} onTakeOver={back.run} />
      </div>
    </div>
  );
}
