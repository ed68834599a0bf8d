import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import type { TitledRun } from '@/lib/api/boards';
import { ROUTES } from '@/lib/api/routes';
import styles from './Board.module.css';

export interface RunRow {
  readonly game: string;
  readonly level: string;
  readonly levelName: string | null;
  /** The middle cell, such as who made the run. */
  readonly detail: ReactNode;
  readonly run: Pick<TitledRun, 'id' | 'result'>;
  readonly isMarked?: boolean;
}

export const rowOf = (run: TitledRun, detail: ReactNode): RunRow => ({ ...run, run, detail });

interface Props {
  readonly label: string;
  readonly heads: readonly [detail: string, result: string];
  readonly rows: readonly RunRow[];
}

/** Runs of several levels, each with links to its board and its replay. */
export function RunTable({ label, heads, rows }: Props): ReactElement {
  return (
    <table className={`${styles.table} ${styles.runs}`} aria-label={label}>
      <thead>
        <tr>
          <th>Level</th>
          <th>{heads[0]}</th>
          <th className={styles.figure}>{heads[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ game, level, levelName, detail, run, isMarked }) => (
          <tr key={run.id} aria-current={isMarked || undefined}>
            <td>
              <Link href={ROUTES.board(game, level)} prefetch={false}>
                {levelName}
              </Link>
            </td>
            <td>{detail}</td>
            <td className={styles.figure}>
              <Link
                href={ROUTES.replay(run.id)}
                prefetch={false}
                className={styles.watch}
                title="Watch"
              >
                {run.result}
              </Link>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
