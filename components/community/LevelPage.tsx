import Link from 'next/link';
import type { ReactElement } from 'react';
import boards from '@/components/boards/Board.module.css';
import { BoardTable, withLinks } from '@/components/boards/BoardTable';
import { LocalDay } from '@/components/boards/LocalDay';
import { VersionNote } from '@/components/boards/VersionNote';
import { ButtonLink } from '@/components/ui/Button';
import { MedalMarks } from '@/components/ui/Medal';
import { Notice } from '@/components/ui/Notice';
import type { BoardPage } from '@/lib/api/boards';
import { FEEDBACK_LIMITS, formatClearRate, STARTER_ID } from '@/lib/api/community';
import type { LevelPageView, PublishedLevel, Relative } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { AuthorActions, LevelActions } from './LevelActions';
import styles from './LevelPage.module.css';
import { Author, DifficultyTag, Thumbnail } from './parts';

function RelativeName({ game, of }: { game: string; of: Relative }): ReactElement {
  const { id, author } = of;
  const name = <bdi>{of.name}</bdi>;
  const href = id && (author === null ? ROUTES.play(game, id) : ROUTES.published(id));
  return (
    <>
      {href ? <a href={href}>{name}</a> : name}
      {author !== null && (
        <>
          {' '}
          by <bdi>{author}</bdi>
        </>
      )}
    </>
  );
}

function Credit({ level, source, original }: LevelPageView): ReactElement | null {
  const { game, copyOf } = level;
  if (copyOf !== null) {
    const other = copyOf === STARTER_ID ? 'the level that the editor starts with' : 'another level';
    return (
      <p className={styles.credit}>
        A copy: it plays the same as {original ? <RelativeName game={game} of={original} /> : other}
        , so it is left out of the lists.
      </p>
    );
  }
  return (
    source && (
      <p className={styles.credit}>
        A remix of <RelativeName game={game} of={source} />.
      </p>
    )
  );
}

function Figures({ level }: { level: PublishedLevel }): ReactElement {
  const { attempts, difficulty, likes } = level;
  const unrated = `A level is rated once ${FEEDBACK_LIMITS.devices} players have tried it`;
  const figures = {
    Attempts: attempts.toLocaleString('en'),
    'Clear rate': attempts > 0 ? formatClearRate(level) : '–',
    Difficulty: difficulty ? (
      <DifficultyTag difficulty={difficulty} />
    ) : (
      <span title={unrated}>Unrated</span>
    ),
    Likes: likes.toLocaleString('en'),
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function TopRuns({ level, board }: { level: PublishedLevel; board: BoardPage }): ReactElement {
  const rows = board.entries.map((entry) => withLinks(entry, level.game, level.id));
  return (
    <section className={boards.panel}>
      <h3>Leaderboard</h3>
      {rows.length > 0 ? (
        <BoardTable label="Leaderboard" {...{ level, rows }} />
      ) : (
        <Notice title="No fair runs yet">The first to finish holds the record.</Notice>
      )}
      <footer>
        <Link href={ROUTES.board(level.game, level.id)} prefetch={false}>
          The whole board
        </Link>
      </footer>
    </section>
  );
}

/** A published level's own page. */
export function LevelPage(view: LevelPageView): ReactElement {
  const { level, board, earlierTotals } = view;
  const own = level.mine && <AuthorActions {...view} />;
  if (!board) {
    const others = <ButtonLink href={ROUTES.community}>See other levels</ButtonLink>;
    return (
      <>
        <Notice title="This level was withdrawn" actions={others}>
          Its author took “<bdi>{level.name}</bdi>” down. Its replays still play.
        </Notice>
        {own}
      </>
    );
  }
  return (
    <>
      <header className={styles.top}>
        <a
          className={styles.picture}
          href={ROUTES.play(level.game, level.id)}
          aria-hidden
          tabIndex={-1}
        >
          <Thumbnail game={level.game} level={level} />
        </a>
        <div>
          <Link href={ROUTES.community}>← Community</Link>
          <h1>{level.name}</h1>
          <p className={styles.byline}>
            <Author level={level} />
            <LocalDay time={level.createdAt} />
            {level.revision > 1 && <span>Revision {level.revision}</span>}
            {level.featured && <b>Featured</b>}
            {level.unlisted && <b>Unlisted</b>}
          </p>
          {level.about && <p className={styles.about}>{level.about}</p>}
          <Credit {...view} />
          <MedalMarks level={level} />
          <LevelActions {...view} />
        </div>
      </header>
      <Figures level={level} />
      {own}
      <VersionNote game={level.game} today={level} shown={level} earlierTotals={earlierTotals} />
      <TopRuns {...{ level, board }} />
    </>
  );
}
