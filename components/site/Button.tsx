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
  return <button type="button" className={classOf(primary)} data-primary={primary} {...rest} />;
}

export function ButtonLink({ primary, ...rest }: Look & ComponentProps<typeof Link>): ReactElement {
  return <Link className={classOf(primary)} data-primary={primary} {...rest} />;
}
