import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { askForPersistence, isPersistent } from '@/lib/browser/saves/persistence';
import styles from './Notice.module.css';

/** Stands beside a maker's work. It asks the browser to keep that, and says so if it will not. */
export function KeepingNote({ advice }: { advice: string }): ReactElement | null {
  useEffect(askForPersistence, []);
  if (useStore(isPersistent) !== false) return null;
  return (
    <p className={styles.keeping}>
      This browser may erase your levels after a week without a visit. {advice}
    </p>
  );
}
