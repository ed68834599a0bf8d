import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { ROUTES } from '@/lib/api/routes';
import type { About } from '@/lib/engine/game';
import { accentOf } from './accent';
import { OfflineStatus } from './OfflineStatus';
import styles from './Page.module.css';

/** The frame of every page but a cabinet's, in a game's colour if the page is about one. */
export function Page({ game, children }: { game?: About; children: ReactNode }): ReactElement {
  return (
    <div className={styles.page} style={game && accentOf(game)}>
      <header className={styles.header}>
        <Link href={ROUTES.hall} className={styles.logo}>
          State<span>cade</span>
        </Link>
        <nav aria-label="Site">
          <Link href={ROUTES.hall}>Hall</Link>
          <Link href={ROUTES.leaderboard} prefetch={false}>
            Leaderboard
          </Link>
          <Link href={ROUTES.community} prefetch={false}>
            Community
          </Link>
          <Link href={ROUTES.charts} prefetch={false}>
            Charts
          </Link>
          <Link href={ROUTES.settings}>Settings</Link>
        </nav>
      </header>
      <main className={styles.main}>{children}</main>
      <OfflineStatus />
    </div>
  );
}
