import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import board from '@/components/boards/Board.module.css';
import { PlayerName } from '@/components/boards/PlayerName';
import { accentOf } from '@/components/ui/accent';
import { Notice } from '@/components/ui/Notice';
import { Trophy } from '@/components/ui/Trophy';
import type { Catalogue } from '@/lib/api/catalogue';
import { FINISH_POINTS, PLACE_POINTS, type Cup, type Standing } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import styles from './Standings.module.css';

/** More than this many equal winners would not fit. The table has them all. */
const MOST_ON_PODIUM = 5;

export function Podium({ standings }: Cup): ReactElement | null {
  const winners = standings.filter(({ rank }) => rank <= 3).slice(0, MOST_ON_PODIUM);
  if (winners.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label="Podium">
      {winners.map((winner, place) => (
        <li key={place} data-rank={winner.rank}>
          <Trophy rank={winner.rank} />
          <PlayerName {...winner} />
          <p>{counted(winner.points, 'point')}</p>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  readonly cup: Cup;
  readonly catalogues: readonly Catalogue[];
  /** What an organiser can do about a row. */
  readonly manage?: (standing: Standing) => ReactNode;
}

function StandingsTable({ cup, catalogues, manage }: Props): ReactElement {
  const { standings, own, levels, state } = cup;
  const isOwnShown =
    !own ||
    standings.some(({ rank, name, mine }) => mine && rank === own.rank && name === own.name);
  const rows = isOwnShown ? standings : [...standings, own].sort((a, b) => a.rank - b.rank);
  return (
    <table className={`${board.table} ${styles.standings}`} aria-label="Standings">
      <thead>
        <tr>
          <th className={board.rank}>Rank</th>
          <th>Player</th>
          {levels.map(({ game, name }, place) => {
            const about = catalogues.find((each) => each.about.id === game)?.about;
            return (
              <th key={place} className={styles.place} style={about && accentOf(about)}>
                <abbr title={`Place on ${name ?? 'a fresh level'}`}>{place + 1}</abbr>
              </th>
            );
          })}
          <th className={board.figure}>Points</th>
          {manage && <th aria-label="Manage" />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr
            key={row.id ?? index}
            aria-current={row.mine || undefined}
            className={!isOwnShown && row === own ? board.apart : undefined}
          >
            <td className={board.rank}>{row.rank}</td>
            <td>
              <PlayerName {...row} />
            </td>
            {row.places.map((each, place) => (
              <td key={place} className={styles.place} data-first={each?.place === 1 || undefined}>
                {each && (state === 'closed' || cup.canManage) ? (
                  <Link href={ROUTES.replay(each.run)} prefetch={false} title="Watch">
                    #{each.place}
                  </Link>
                ) : each ? (
                  `#${each.place}`
                ) : (
                  '–'
                )}
              </td>
            ))}
            <td className={board.figure}>
              <b>{row.points}</b>
            </td>
            {manage && <td className={styles.manage}>{manage(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const NOBODY = {
  upcoming: 'The standings begin when the cup opens.',
  open: 'The first to finish any level leads.',
  closed: 'Nobody finished a level in time.',
  cancelled: 'A cancelled cup has no standings.',
};

/** `children` go in its footer. */
export function Standings({ children, ...props }: Props & { children?: ReactNode }): ReactElement {
  const { state, total } = props.cup;
  return (
    <section className={board.panel}>
      <h2>{state === 'closed' ? 'Final standings' : 'Standings'}</h2>
      {total > 0 ? (
        <StandingsTable {...props} />
      ) : (
        <Notice title="No results">{NOBODY[state]}</Notice>
      )}
      {total > 0 && (
        <footer>
          <span>{counted(total, 'player')}</span>
          {children}
        </footer>
      )}
    </section>
  );
}

export function PointsRules(): ReactElement {
  return (
    <details className={styles.rules}>
      <summary>How points work</summary>
      <p>
        Play each level as often as you like; your best run counts. The first ten places on a level
        earn {PLACE_POINTS.join(', ')} points. Each later place earns one fewer, and any finish
        earns at least {FINISH_POINTS}. Equal results share a place.
      </p>
      <p>
        Of players with equal points, the one who finished more levels is ahead, and then the one
        whose places add up to less. Flagged runs do not count, and replays are sealed until the
        close.
      </p>
    </details>
  );
}

/** Links to the other pages of the standings. `path` is the first page's, with a `?` in it. */
export function Pages({
  path,
  next,
  cursor,
}: {
  path: string;
  next: string | null;
  cursor: string;
}): ReactElement {
  return (
    <>
      {cursor && <Link href={path}>Back to the top</Link>}
      {next && <Link href={`${path}&cursor=${next}`}>Next page</Link>}
    </>
  );
}
