import Link from 'next/link';
import type { CSSProperties, ReactElement } from 'react';
import styles from './Choices.module.css';

export interface Choice {
  readonly name: string;
  readonly href: string;
  readonly isChosen: boolean;
  readonly style?: CSSProperties;
}

/** Links to the variants of a page, with the one that is showing marked. They work without scripts. */
export function Choices({
  label,
  choices,
}: {
  label: string;
  choices: readonly Choice[];
}): ReactElement {
  return (
    <nav aria-label={label} className={styles.choices}>
      {choices.map(({ name, href, isChosen, style }) => (
        <Link
          key={name}
          {...{ href, style }}
          prefetch={false}
          scroll={false}
          aria-current={isChosen || undefined}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
