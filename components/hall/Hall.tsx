import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import styles from './Hall.module.css';
import { HallCabinet } from './HallCabinet';
import { Page } from '@/components/ui/Page';

export function Hall({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  return (
    <Page>
      <div className={styles.welcome}>
        <h1>Pick a cabinet</h1>
        <p>No coins and no sign-up. Every score on the board is a run that the server replayed.</p>
      </div>
      <div className={styles.row}>
        {catalogues.map((catalogue) => (
          <HallCabinet key={catalogue.about.id} catalogue={catalogue} />
        ))}
      </div>
    </Page>
  );
}
