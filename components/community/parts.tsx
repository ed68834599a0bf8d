/** What a published level's card and its page both show. */

import Link from 'next/link';
import type { ReactElement } from 'react';
import { MASK } from '@/lib/api/boards';
import type { Difficulty, PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import styles from './Card.module.css';

export const DIFFICULTY_LABELS: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  expert: 'Expert',
};

export function DifficultyTag({ difficulty }: { difficulty: Difficulty }): ReactElement {
  return (
    <b className={styles.difficulty} data-difficulty={difficulty}>
      {DIFFICULTY_LABELS[difficulty]}
    </b>
  );
}

export function Thumbnail(props: {
  game: string;
  level: { id: string; revision?: number };
}): ReactElement {
  const source = ROUTES.thumbnail(props.game, props.level.id, props.level.revision);
  // eslint-disable-next-line @next/next/no-img-element -- It is served at one size.
  return <img className={styles.picture} src={source} alt="" loading="lazy" />;
}

/** The name leads to the author's other levels. */
export function Author({ level: { author, player } }: { level: PublishedLevel }): ReactElement {
  const name = <bdi>{author}</bdi>;
  return (
    <span className={styles.author}>
      by{' '}
      {author === MASK ? (
        name
      ) : (
        <Link href={ROUTES.byAuthor(author)} prefetch={false}>
          {name}
        </Link>
      )}{' '}
      {player === null && <small>guest</small>}
    </span>
  );
}
