import type { ReactElement, ReactNode } from 'react';
import styles from './Notice.module.css';

interface Props {
  readonly title: string;
  /** Buttons or links for what to do next. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** What a page or a part of one says when it is empty, loading or broken. */
export function Notice({ title, actions, children }: Props): ReactElement {
  return (
    <div className={styles.notice} role="status">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
