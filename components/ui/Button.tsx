import Link from 'next/link';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';

interface Look {
  /** The one thing that most people came to do. */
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

/** It fetches nothing ahead, since many stand in a cabinet, whose game must have the connection. */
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
