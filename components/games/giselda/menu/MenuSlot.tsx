import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useWorld } from '@/components/stage/run-context';
import { is } from '@/lib/engine/behaviour';
import type { GiseldaWorld } from '@/lib/games/giselda/world';

/** The menu is in a script of its own, which is fetched once play has begun. */
export function MenuSlot(): ReactElement | null {
  const hasBegun = useWorld(({ tick }: GiseldaWorld) => tick > 0);
  const isOpen = useWorld(({ hero }: GiseldaWorld) => is(hero, 'browsing'));
  const [script, setScript] = useState<{ Menu: ComponentType } | null>(null);
  useEffect(() => {
    // If the fetch fails, the next press of the button tries again.
    if (hasBegun && !script) import('./Menu').then(setScript, () => undefined);
  }, [hasBegun, isOpen, script]);
  const Menu = script?.Menu;
  return isOpen && Menu ? <Menu /> : null;
}
