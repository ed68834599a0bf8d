import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { ROUTES } from '@/lib/api/routes';
import type { About } from '@/lib/engine/game';
import { accentOf } from './accent';
import { AccountLink, Logo } from './HeaderLinks';
import { OfflineStatus } from './OfflineStatus';
import styles from './Page.module.css';

/** The frame of every page but a cabinet's, in a game's colour if the page is about one. */
export function Page({ game, children }: { game?: About; children: ReactNode }): ReactElement {
  return (
    <div className={styles.page} style={game && accentOf(game)}>
      <header className={styles.header}>
        <Logo />
        <nav aria-label="Site">
          <Link href={ROUTES.newRace()} prefetch={false} className={styles.wideOnly}>
            Race
          </Link>
          <Link href={ROUTES.cups} prefetch={false} className={styles.wideOnly}>
            Cups
          </Link>
          <Link href={ROUTES.leaderboard} prefetch={false}>
            Leaderboard
          </Link>
          <Link href={ROUTES.community} prefetch={false}>
            Community
          </Link>
          <Link href={ROUTES.settings} prefetch={false} className={styles.wideOnly}>
            Settings
          </Link>
          <AccountLink />
        </nav>
      </header>
      <main className={styles.main}>{children}</main>
      <nav className={styles.more} aria-label="More">
        <Link href={ROUTES.newRace()} prefetch={false} className={styles.narrowOnly}>
          Race
        </Link>
        <Link href={ROUTES.cups} prefetch={false} className={styles.narrowOnly}>
          Cups
        </Link>
        <Link href={ROUTES.settings} prefetch={false} className={styles.narrowOnly}>
          Settings
        </Link>
        <Link href={ROUTES.charts} prefetch={false}>
          Charts
        </Link>
      </nav>
      <OfflineStatus />
    </div>
  );
}
