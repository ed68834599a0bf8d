import type { ReactElement } from 'react';
import { useEntrance } from '@/components/ui/use-entrance';
import styles from './Cabinet.module.css';

/** Words across the game. One that is `atEdge` leaves the game in view. */
export function Banner({ text, atEdge }: { text: string; atEdge?: boolean }): ReactElement {
  const words = useEntrance<HTMLSpanElement>('scale(1.5)', { cue: text });
  return (
    <div className={styles.banner} data-at-edge={atEdge} role="status">
      <span ref={words}>{text}</span>
    </div>
  );
}
