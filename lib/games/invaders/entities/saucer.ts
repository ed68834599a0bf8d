import { Behaviour } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { saucerChart } from '@/machines/games/invaders/saucer';
import { FIELD, SAUCER, SAUCER_POINTS, stride } from '../tuning';
import type { InvadersWorld, Saucer } from '../world';

const WARBLE_TICKS = 12;

export const saucer = new Behaviour<typeof saucerChart, Saucer, InvadersWorld>(saucerChart, {
  enter(body, { shotsFired }) {
    body.heading = shotsFired % 2 === 0 ? 1 : -1;
    body.x = body.heading > 0 ? -body.width : FIELD.width;
  },
  score(body, world) {
    body.points = SAUCER_POINTS[world.shotsFired % SAUCER_POINTS.length] ?? 0;
    world.score += body.points;
  },
});

export function createSaucer(tick: number): Saucer {
  const { y, width, height } = SAUCER;
  return saucer.create({ x: -width, y, width, height, heading: 1, points: 0 }, tick);
}

export function flySaucer(body: Saucer, world: InvadersWorld): void {
  saucer.wake(body, world);
  if (saucer.is(body, 'due') && world.invaders.length >= SAUCER.leastInvaders) {
    saucer.send(body, 'called', world);
  }
  if (!saucer.is(body, 'flying')) return;
  body.x += body.heading * stride(SAUCER.speed, world.tick);
  if ((world.tick - body.chartState.since) % WARBLE_TICKS === 0) cue(world, 'warbled', body);
  if (body.x < -body.width || body.x > FIELD.width) saucer.send(body, 'crossed', world);
}
