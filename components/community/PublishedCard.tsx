import Link from 'next/link';
import type { ReactElement } from 'react';
import { loadCartridge } from '@/components/games';
import { LevelCard } from '@/components/site/LevelCard';
import { fetchHostCourse, fetchTopRun } from '@/lib/browser/api';
import { ROUTES } from '@/lib/browser/routes';
import { useLoaded } from '@/lib/browser/use-loaded';
import type { Catalogue } from '@/lib/engine/catalogue';
import type { PublishedLevel } from '@/lib/engine/community';
import styles from './Community.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly level: PublishedLevel;
  readonly onWithdraw: () => void;
}

export function PublishedCard({ catalogue, level, onWithdraw }: Props): ReactElement {
  const { game, id, author, plays, mine } = level;
  const cartridge = useLoaded(game, () => loadCartridge(game)).value;
  const record = useLoaded(id, () => fetchTopRun(game, id)).value;
  const byline = (
    <span className={styles.byline}>
      by <bdi>{author}</bdi> · {plays === 1 ? '1 play' : `${plays.toLocaleString('en')} plays`}
    </span>
  );
  return (
    <LevelCard
      {...{ catalogue, level, cartridge, record, byline }}
      badge={catalogue.about.title}
      load={(rules) => fetchHostCourse(rules, id)}
    >
      <footer>
        <Link href={ROUTES.demo(game, id)} prefetch={false}>
          Watch
        </Link>
        <a href={ROUTES.remix(game, id)}>Open in editor</a>
        {mine && (
          <button type="button" onClick={onWithdraw}>
            Withdraw
          </button>
        )}
      </footer>
    </LevelCard>
  );
}
