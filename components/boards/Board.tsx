import Link from 'next/link';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { MedalMarks } from '@/components/ui/Medal';
import { Notice } from '@/components/ui/Notice';
import { Tabs } from '@/components/ui/Tabs';
import type { BoardPage } from '@/lib/api/boards';
import { isSameVersion, type Catalogue, type Listing } from '@/lib/api/catalogue';
import { traitsOf } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import styles from './Board.module.css';
import { BoardTable } from './BoardTable';
import { DeviceBoard } from './DeviceBoard';
import { VersionNote, type VersionProps } from './VersionNote';

export function BoardsAreDown(): ReactElement {
  return (
    <Notice title="The board is down">
      The database is not answering. The games still play, and your runs are kept on this device.
    </Notice>
  );
}

interface Props {
  readonly catalogue: Catalogue;
  /** The version of the level whose board this is. */
  readonly level: Listing;
  readonly versions: Pick<VersionProps, 'today' | 'earlierTotals'>;
  /** Null when the database does not answer. */
  readonly page: BoardPage | null;
}

function HostedBoard({ catalogue, level, versions, page }: Props): ReactElement {
  if (!page) return <BoardsAreDown />;
  if (page.total === 0)
    return <Notice title="No runs yet">The first to finish holds the record.</Notice>;
  const { id: game, hasGhosts } = catalogue.about;
  const isToday = isSameVersion(level, versions.today);
  const path = isToday ? ROUTES.board(game, level.id) : ROUTES.boardOf(game, level);
  const canRace = hasGhosts && level.hash === versions.today.hash;
  const elsewhere = page.own.filter(({ id }) => page.entries.every((entry) => entry.id !== id));
  const rows = [...page.entries, ...elsewhere]
    .sort((a, b) => a.rank - b.rank)
    .map((entry) => ({
      ...entry,
      watch: ROUTES.replay(entry.id),
      race: canRace ? ROUTES.race(game, level.id, entry.id) : undefined,
    }));
  return (
    <>
      <BoardTable label="Everyone" level={level} rows={rows} />
      <footer>
        {page.total.toLocaleString('en')} {page.total === 1 ? 'player' : 'players'}
        {page.entries[0]?.rank !== 1 && <Link href={path}>Back to the top</Link>}
        {page.next && (
          <Link href={`${path}${isToday ? '?' : '&'}cursor=${encodeURIComponent(page.next)}`}>
            Next page
          </Link>
        )}
      </footer>
    </>
  );
}

/** One level's leaderboard. */
export function Board(props: Props): ReactElement {
  const { about } = props.catalogue;
  const { level } = props;
  return (
    <>
      <header className={styles.heading}>
        <div>
          <Link href={ROUTES.levels(about.id)}>{about.title}</Link>
          <h1>{level.name}</h1>
          <MedalMarks level={level} />
          <VersionNote game={about.id} shown={level} {...props.versions} />
        </div>
        <nav aria-label="Level">
          <ButtonLink primary href={ROUTES.play(about.id, level.id)}>
            Play
          </ButtonLink>
          {traitsOf(level.id).solvedBy === 'solver' && (
            <ButtonLink href={ROUTES.demo(about.id, level.id)}>Watch demo</ButtonLink>
          )}
        </nav>
      </header>
      <section className={styles.panel}>
        <Tabs
          label="Board"
          tabs={[
            { name: 'Everyone', content: <HostedBoard {...props} /> },
            { name: 'This device', content: <DeviceBoard game={about} level={level} /> },
          ]}
        />
      </section>
    </>
  );
}
