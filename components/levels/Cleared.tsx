import type { ReactElement } from 'react';
import type { Listing } from '@/lib/api/catalogue';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { useSaves } from '@/lib/browser/saves/slot';
import styles from './LevelSelect.module.css';

/** For each of some levels, whether this device has won it. */
export function useCleared(game: string, levels: readonly Listing[]): boolean[] {
  // A string, since a store's snapshot must compare equal until it changes.
  const read = (): string =>
    levels.map((level) => Number(new LevelHistory(game, level).isWon)).join('');
  const flags = useSaves(read, '');
  return levels.map((_, place) => flags[place] === '1');
}

export function Cleared({ cleared }: { cleared: readonly boolean[] }): ReactElement {
  const count = cleared.filter(Boolean).length;
  return (
    <p className={styles.cleared}>
      <progress value={count} max={cleared.length} aria-hidden />
      {count} of {cleared.length} cleared
    </p>
  );
}
