import Link from 'next/link';
import type { ReactElement } from 'react';
import board from '@/components/boards/Board.module.css';
import { PlayerName } from '@/components/boards/PlayerName';
import { rowOf, RunTable } from '@/components/boards/RunTable';
import type { TitledRun } from '@/lib/api/boards';
import type { Activity } from '@/lib/api/players';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import styles from './Hall.module.css';

interface NewsProps {
  /** Newest first. */
  readonly runs: readonly [TitledRun, ...TitledRun[]];
  readonly onDismiss: () => void;
}

/** Tells a returning player whose run has beaten theirs. */
export function BeatenNews({ runs: [run, ...others], onDismiss }: NewsProps): ReactElement {
  const { id, game, level, levelName, result } = run;
  return (
    <p role="status" className={styles.news}>
      <PlayerName {...run} /> beat your best on {levelName}, with {result}.{' '}
      <Link href={ROUTES.against(game, level, id)} prefetch={false}>
        Race it
      </Link>{' '}
      {others.length > 0 && <a href="#beaten">{others.length} more</a>}{' '}
      <button type="button" onClick={onDismiss}>
        Dismiss
      </button>
    </p>
  );
}

function Runs({
  id,
  title,
  runs,
}: {
  id?: string;
  title: string;
  runs: readonly TitledRun[];
}): ReactElement {
  const rows = runs.map((run) => rowOf(run, <PlayerName {...run} />));
  return (
    <section id={id} className={board.panel}>
      <h2>{title}</h2>
      <RunTable label={title} heads={['Player', 'Result']} rows={rows} />
    </section>
  );
}

/** A new arcade has nothing to show here, and shows nothing. */
export function ActivityPanels({ holders, recent, beatenBy }: Activity): ReactElement {
  return (
    <div className={`${board.columns} ${styles.activity}`}>
      {holders.length > 0 && (
        <section className={board.panel}>
          <h2>Record holders</h2>
          <table className={board.table} aria-label="Record holders">
            <tbody>
              {holders.map((holder, place) => (
                <tr key={place} aria-current={holder.mine || undefined}>
                  <td>
                    <PlayerName {...holder} />
                  </td>
                  <td className={board.figure}>{counted(holder.records, 'record')}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <footer>
            <Link href={ROUTES.leaderboard} prefetch={false}>
              All records
            </Link>
            <Link href={ROUTES.rankings()} prefetch={false}>
              Top players
            </Link>
          </footer>
        </section>
      )}
      {recent.length > 0 && <Runs title="Recent runs" runs={recent} />}
      {beatenBy.length > 1 && <Runs id="beaten" title="Runs that beat yours" runs={beatenBy} />}
    </div>
  );
}
