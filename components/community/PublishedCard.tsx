import Link from 'next/link';
import type { ReactElement } from 'react';
import { PlayerName } from '@/components/boards/PlayerName';
import { loadGameWithView } from '@/components/games';
import { LevelCard } from '@/components/levels/LevelCard';
import { ReportButton } from '@/components/moderation/ReportButton';
import type { Catalogue } from '@/lib/api/catalogue';
import type { PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchTopRun } from '@/lib/browser/network/api';
import { counted } from '@/lib/engine/display';
import styles from './Community.module.css';

/** A thumbnail is drawn from the whole level, so a larger one would make the list slow. */
const MOST_PICTURED_BYTES = 256 * 1024;

interface Props {
  readonly catalogue: Catalogue;
  readonly level: PublishedLevel;
  readonly onWithdraw: () => void;
}

export function PublishedCard({ catalogue, level, onWithdraw }: Props): ReactElement {
  const { game, id, author, player, plays, mine } = level;
  const hasPicture = level.bytes <= MOST_PICTURED_BYTES;
  const loaded = useLoaded(game, () => loadGameWithView(game)).value;
  const record = useLoaded(id, () => fetchTopRun(game, id)).value;
  const byline = (
    <span className={styles.byline}>
      by <PlayerName name={author} player={player} /> · {counted(plays, 'play')}
    </span>
  );
  return (
    <LevelCard
      {...{ catalogue, level, record, byline }}
      loaded={hasPicture ? loaded : undefined}
      badge={catalogue.about.title}
    >
      <footer>
        <Link href={ROUTES.demo(game, id)} prefetch={false}>
          Watch
        </Link>
        <a href={ROUTES.remix(game, id)}>Open in editor</a>
        {!mine && <ReportButton subjects={[{ kind: 'level', id }]} />}
        {mine && (
          <button type="button" onClick={onWithdraw}>
            Withdraw
          </button>
        )}
      </footer>
    </LevelCard>
  );
}
