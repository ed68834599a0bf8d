import type { ReactElement } from 'react';
import { LocalDay } from '@/components/boards/LocalDay';
import { Button } from '@/components/ui/Button';
import { adoptNamelessRuns } from '@/lib/browser/account/takeover';
import { runsOn } from '@/lib/browser/saves/local-run';
import { outbox } from '@/lib/browser/saves/outbox';
import { useSlot } from '@/lib/browser/saves/slot';
import { formatTime } from '@/lib/engine/display';
import { counted } from '@/lib/engine/display';
import styles from './Account.module.css';
import { Buttons, Card } from '@/components/forms/parts';

/** By game id and then level id. */
export type LevelNames = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** Offers the runs that wait for a name. On a shared computer they may be somebody else's. */
export function NamelessRuns({ levelNames }: { levelNames: LevelNames }): ReactElement | null {
  const waiting = useSlot(outbox).filter(({ name }) => name === null);
  if (waiting.length === 0) return null;
  return (
    <Card title="Runs without a name">
      <p>
        Somebody finished {counted(waiting.length, 'level')} here and gave no name. Was that you?
      </p>
      <ul className={styles.work} tabIndex={0} aria-label="Runs without a name">
        {waiting.map(({ key, replay }) => {
          const run = runsOn(replay)
            .read()
            .find(({ id }) => id === key);
          return (
            <li key={key}>
              <bdi>{levelNames[replay.game]?.[replay.level] ?? replay.level}</bdi>
              <b>{run && formatTime(run.ticks)}</b>
              <span>{run && <LocalDay time={run.playedAt} />}</span>
            </li>
          );
        })}
      </ul>
      <Buttons>
        <Button onClick={() => adoptNamelessRuns(waiting)}>Yes, send as mine</Button>
      </Buttons>
    </Card>
  );
}
