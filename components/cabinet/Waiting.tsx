import type { ReactElement, ReactNode } from 'react';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { ROUTES } from '@/lib/api/routes';
import type { About } from '@/lib/engine/game';
import styles from './Cabinet.module.css';

/** The whole window, before there is a game to fill it. */
export function Waiting({ about, children }: { about: About; children?: ReactNode }): ReactElement {
  const wayOut = <ButtonLink href={ROUTES.levels(about.id)}>Level select</ButtonLink>;
  return (
    <main className={styles.waiting} aria-busy={!children} style={accentOf(about)}>
      {children ?? (
        <Notice title={about.title} actions={wayOut}>
          Loading…
        </Notice>
      )}
    </main>
  );
}
