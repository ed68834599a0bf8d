'use client';

/** The parts of a page's header that only the browser knows, since pages are static. */

import Link from 'next/link';
import type { ReactElement } from 'react';
import { ROUTES } from '@/lib/api/routes';
import { account } from '@/lib/browser/saves/account';
import { DEFAULT_SITE_NAME, site } from '@/lib/browser/saves/site';
import { useSlot } from '@/lib/browser/saves/slot';
import styles from './Page.module.css';

export function Logo(): ReactElement {
  const { name } = useSlot(site);
  return (
    <Link href={ROUTES.hall} prefetch={false} className={styles.logo} aria-label={name}>
      {name === DEFAULT_SITE_NAME ? (
        <>
          State<span>cade</span>
        </>
      ) : (
        <bdi>{name}</bdi>
      )}
    </Link>
  );
}

export function AccountLink(): ReactElement {
  const name = useSlot(account)?.name;
  return (
    <Link
      href={ROUTES.account}
      prefetch={false}
      className={styles.account}
      aria-label={name && `Account of ${name}`}
    >
      {name ? <bdi>{name}</bdi> : 'Sign in'}
    </Link>
  );
}
