'use client';

import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { storedCopy } from '@/lib/browser/offline/stored-copy';
import styles from './Page.module.css';

const TEXTS = {
  none: '',
  fetching: 'Storing the arcade for offline play…',
  ready: 'Ready to play offline.',
} as const;

export function OfflineStatus(): ReactElement {
  const copy = useStore(storedCopy);
  return (
    <footer className={styles.footer} data-copy={copy} aria-live="polite">
      {TEXTS[copy]}
    </footer>
  );
}
