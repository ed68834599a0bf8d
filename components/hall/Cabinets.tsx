import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import styles from './Hall.module.css';
import { HallCabinet } from './HallCabinet';

/**
 * The row of cabinets. Their demos load one after another, and all stop once a game has been chosen,
 * so that it has the network and the processor to itself.
 */
export function Cabinets({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  const [settled, setSettled] = useState(0);
  const [isLeaving, setIsLeaving] = useState(false);
  const router = useRouter();
  const game = catalogues[0]?.about.id;
  // All play pages have the same scripts, and Next fetches those of a static one ahead of need.
  useEffect(() => {
    if (game) router.prefetch(ROUTES.play(game, CUSTOM_ID));
  }, [router, game]);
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
