import Link from 'next/link';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';

interface Look {
  /** The main action of its screen. */
  readonly primary?: boolean;
}

const classOf = (primary?: boolean): string | undefined =>
  primary ? `${styles.button} ${styles.primary}` : styles.button;

export function Button({ primary, ...rest }: Look & ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className={classOf(primary)}
      data-primary={primary || undefined}
      {...rest}
    />
  );
}

/** It does not prefetch, which would compete with a game that is loading. */
export function ButtonLink({ primary, ...rest }: Look & ComponentProps<typeof Link>): ReactElement {
  return (
    <Link
      prefetch={false}
      className={classOf(primary)}
      data-primary={primary || undefined}
      {...rest}
    />
  );
}
