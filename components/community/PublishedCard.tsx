import Link from 'next/link';
import type { ReactElement } from 'react';
import styles from '@/components/levels/LevelCard.module.css';
import { accentOf } from '@/components/ui/accent';
import { Medal } from '@/components/ui/Medal';
import { formatClearRate, type PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { useSaves } from '@/lib/browser/saves/slot';
import { counted } from '@/lib/engine/display';
import type { About } from '@/lib/engine/game';
import own from './Card.module.css';
import { Author, DifficultyTag, Thumbnail } from './parts';

/** Why a level that only its author and their friends are shown is in no list. */
function whyUnlisted({ withdrawn, unlisted, copyOf }: PublishedLevel): string | null {
  if (withdrawn) return 'Withdrawn';
  if (copyOf !== null) return 'Copy';
  return unlisted ? 'Unlisted' : null;
}

/** It is drawn from the level's listing and a small picture, never from the level itself. */
export function PublishedCard(props: { about: About; level: PublishedLevel }): ReactElement {
  const { about, level } = props;
  const metal = useSaves(() => new LevelHistory(about.id, level).medal, undefined);
  const tag = whyUnlisted(level) ?? (level.featured ? 'Featured' : null);
  return (
    <li className={styles.card} style={accentOf(about)}>
      <div className={styles.thumbnail}>
        {!level.withdrawn && <Thumbnail game={about.id} level={level} />}
        <span className={styles.badge} data-long>
          {about.title}
        </span>
        {tag && <span className={own.tag}>{tag}</span>}
        {metal && (
          <span className={styles.medal}>
            <Medal metal={metal} />
          </span>
        )}
      </div>
      <h3>
        <Link href={ROUTES.play(about.id, level.id)} prefetch={false}>
          {level.name}
        </Link>
      </h3>
      <p>
        <Author level={level} />
        <span className={own.about}>{level.about}</span>
      </p>
      <div className={own.facts}>
        <span role="img" aria-label={counted(level.likes, 'like')}>
          ♥ {level.likes.toLocaleString('en')}
        </span>
        {level.difficulty ? (
          <span>
            <DifficultyTag difficulty={level.difficulty} /> {formatClearRate(level)}
          </span>
        ) : (
          <span>{counted(level.attempts, 'attempt')}</span>
        )}
        <Link href={ROUTES.published(level.id)} prefetch={false} aria-label={`About ${level.name}`}>
          About
        </Link>
      </div>
    </li>
  );
}
