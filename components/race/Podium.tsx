import type { ReactElement } from 'react';
import { Trophy } from '@/components/ui/Trophy';
import { useEntrance } from '@/components/ui/use-entrance';
import type { Racer } from '@/lib/api/races';
import { counted } from '@/lib/engine/display';
import styles from './Lobby.module.css';

const STEPS = 3;

/** Equal points share a rank. */
export const rankOf = ({ points }: Racer, racers: readonly Racer[]): number =>
  1 + racers.filter((other) => other.points > points).length;

export function Podium({ racers }: { racers: readonly Racer[] }): ReactElement {
  const podium = useEntrance<HTMLOListElement>('translateY(30px) scale(0.8)', { duration: 0.7 });
  const best = racers
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, STEPS);
  return (
    <ol ref={podium} className={styles.podium} aria-label="Podium">
      {best.map((racer) => (
        <li key={racer.id} data-rank={rankOf(racer, racers)}>
          <Trophy rank={rankOf(racer, racers)} />
          <bdi>{racer.name}</bdi>
          <span>{counted(racer.points, 'point')}</span>
        </li>
      ))}
    </ol>
  );
}
