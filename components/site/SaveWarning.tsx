'use client';

import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { saveTrouble } from '@/lib/browser/saves/slot';
import styles from '@/components/ui/Page.module.css';

export function SaveWarning(): ReactElement | null {
  const { message } = useStore(saveTrouble);
  if (!message) return null;
  return (
    <p className={styles.warning} role="alert">
      {message}
    </p>
  );
}
