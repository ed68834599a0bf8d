import Link from 'next/link';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { MedalMarks } from '@/components/ui/Medal';
import { Notice } from '@/components/ui/Notice';
import { Tabs } from '@/components/ui/Tabs';
import type { BoardPage } from '@/lib/api/boards';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { kindOf, traitsOf } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import type { BoardChoice } from './board-query';
import styles from './Board.module.css';
import { DeviceBoard } from './DeviceBoard';
import { HostedBoard } from './HostedBoard';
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
  readonly choice: BoardChoice;
  /** Null when the database does not answer. */
  readonly page: BoardPage | null;
}

/** One level's leaderboard. */
export function Board(props: Props): ReactElement {
  const { about } = props.catalogue;
  const { level, choice, page } = props;
  const canRace = level.hash === props.versions.today.hash;
  const hosted = page && <HostedBoard game={about.id} {...{ level, canRace, choice, page }} />;
  return (
    <>
      <header className={styles.heading}>
        <div>
          {choice.cup ? (
            <Link href={ROUTES.cup(choice.cup)}>Back to the standings</Link>
          ) : (
            <Link href={ROUTES.levels(about.id)}>{about.title}</Link>
          )}
          <h1>{level.name}</h1>
          <MedalMarks level={level} />
          <VersionNote game={about.id} shown={level} {...props.versions} />
        </div>
        <nav aria-label="Level">
          <ButtonLink
            primary
            href={
              choice.cup
                ? ROUTES.playInCup(about.id, level.id, choice.cup)
                : ROUTES.play(about.id, level.id)
            }
          >
            Play
          </ButtonLink>
          {kindOf(level.id) === 'published' && (
            <ButtonLink href={ROUTES.published(level.id)}>About</ButtonLink>
          )}
          {traitsOf(level.id).solvedBy === 'solver' && !level.sealedUntil && (
            <ButtonLink href={ROUTES.demo(about.id, level.id)}>Watch demo</ButtonLink>
          )}
        </nav>
      </header>
      <section className={styles.panel}>
        <Tabs
          label="Board"
          tabs={[
            {
              name: choice.cup ? 'Runs that count' : 'Everyone',
              content: hosted ?? <BoardsAreDown />,
            },
            { name: 'This device', content: <DeviceBoard game={about} level={level} /> },
          ]}
        />
      </section>
    </>
  );
}
