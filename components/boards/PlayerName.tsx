import Link from 'next/link';
import type { ReactElement } from 'react';
import { MASK, type Byline, type Flag } from '@/lib/api/boards';
import { ROUTES } from '@/lib/api/routes';
import styles from './PlayerName.module.css';

/**
 * A claimed name links to its profile. It is the guest who is marked, since a guest could type any
 * mark that a claimed player wore.
 */
export function PlayerName({ name, player, mine }: Byline & { mine?: boolean }): ReactElement {
  const text = <bdi title={name === MASK ? 'This name is masked' : undefined}>{name}</bdi>;
  return (
    <span className={styles.name} data-guest={player === null || undefined}>
      {player === null || player === MASK ? (
        text
      ) : (
        <Link href={ROUTES.profile(player)} prefetch={false}>
          {text}
        </Link>
      )}{' '}
      {player === null && <small className={styles.guest}>guest</small>}{' '}
      {mine && <mark className={styles.you}>you</mark>}
    </span>
  );
}

export const FLAG_MEANINGS: Readonly<Record<Flag, string>> = {
  copy: 'It repeats a stored solution or another player’s run',
  solver: 'It has the solver’s rhythm',
};

export function FlagTag({ flag }: { flag: Flag | null | undefined }): ReactElement | null {
  if (!flag) return null;
  return (
    <small className={styles.flag} title={FLAG_MEANINGS[flag]}>
      flagged: {flag}
    </small>
  );
}
