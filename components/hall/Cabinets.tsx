import { useState, type ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import styles from './Hall.module.css';
import { HallCabinet } from './HallCabinet';

/**
 * The row of cabinets. Their demos load one after another, and all stop once a game has been chosen,
 * so that it has the network and the processor to itself.
 */
export function Cabinets({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  const [settled, setSettled] = useState(0);
  const [isLeaving, setIsLeaving] = useState(false);
  return (
    <div className={styles.row}>
      {catalogues.map((catalogue, place) => (
        <HallCabinet
          key={catalogue.about.id}
          catalogue={catalogue}
          mayLoad={place <= settled && !isLeaving}
          mayPlay={!isLeaving}
          onSettled={() => setSettled((count) => Math.max(count, place + 1))}
          onLeaving={setIsLeaving}
        />
      ))}
    </div>
  );
}
