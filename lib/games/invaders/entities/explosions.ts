import { Behaviour } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { explosionChart } from '@/machines/games/invaders/explosion';
import type { Explosion, InvadersWorld } from '../world';

export const explosion = new Behaviour<typeof explosionChart, Explosion, InvadersWorld>(
  explosionChart,
  {},
);

export function explode(world: InvadersWorld, kind: Explosion['kind'], at: Box): void {
  const { x, y, width, height } = at;
  const body = { id: world.nextId++, kind, x, y, width, height };
  world.explosions.push(explosion.create(body, world.tick));
}
