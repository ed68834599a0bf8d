import type { ReactElement } from 'react';
import { INK } from '@/components/stage/ink';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { is } from '@/lib/engine/behaviour';
import { clamp } from '@/lib/engine/numbers';
import { AVALANCHE_LAG } from '@/lib/games/pizza/entities/snow';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { ICONS } from '../art/icons';

const WIDTH = 84;
const LEAST_SNOW = 6;

/** How near the avalanche is, since it is mostly out of view behind the rider. */
export function AvalancheGauge({ middle }: { middle: number }): ReactElement | null {
  const snow = useWorld(({ things, rider }: PizzaWorld) => {
    const front = things.find((thing) => is(thing, 'rolling') || is(thing, 'rumbling'));
    if (!front) return 0;
    const nearness = clamp(1 - (rider.x - front.x) / AVALANCHE_LAG, 0, 1);
    return LEAST_SNOW + Math.round(nearness * (WIDTH - LEAST_SNOW));
  });
  if (snow === 0) return null;
  return (
    <g transform={`translate(${middle - WIDTH / 2} 24)`}>
      <rect x={-1} y={-1} width={WIDTH + 2} height={8} fill={INK.k} />
      <path d={`M0 0h${snow - 4}l4 6H0z`} fill={INK.w} />
      <PixelImage art={ICONS.life} x={WIDTH} y={-3} />
    </g>
  );
}
