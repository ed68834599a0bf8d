import { useRef, useState, type ReactElement } from 'react';
import { Sprites } from '@/components/stage/Sprites';
import { useFrame } from '@/components/stage/stage-context';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { countOpenings, describeHints, OPENINGS_UNTOLD } from '../sprites/hints';

/** Names the item that a boss fears, once the player has missed enough openings in this area. */
export function BossHint(): ReactElement | null {
  const seen = useRef({ clock: -1, openings: 0 });
  const [isStuck, setIsStuck] = useState(false);
  useFrame<GiseldaWorld>(({ world, cues, clock }) => {
    if (clock === seen.current.clock) return;
    const openings = countOpenings(seen.current.openings, world, cues);
    seen.current = { clock, openings };
    if (isStuck !== openings > OPENINGS_UNTOLD) setIsStuck(!isStuck);
  });
  return isStuck ? <Sprites describe={describeHints} culled={false} /> : null;
}
