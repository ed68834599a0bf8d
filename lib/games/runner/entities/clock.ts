import { Behaviour } from '@/lib/engine/behaviour';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { clockChart } from '@/machines/games/runner/clock';
import { player } from './player';
import { HURRY_TICKS } from '../tuning';
import type { Clock, RunnerWorld } from '../world';

export const clock = new Behaviour<typeof clockChart, Clock, RunnerWorld>(clockChart, {
  stopRunner(_, world) {
    if (!world.setup.invincible) player.send(world.player, 'timedOut', world);
  },
});

export function createClock(seconds: number, tick: number): Clock {
  return clock.create(
    { x: 0, y: 0, width: 0, height: 0, ticksLeft: seconds * TICKS_PER_SECOND },
    tick,
  );
}

export function runClock(body: Clock, world: RunnerWorld): void {
  body.ticksLeft = Math.max(0, body.ticksLeft - 1);
  if (body.ticksLeft === 0) clock.send(body, 'ranOut', world);
  else clock.send(body, body.ticksLeft <= HURRY_TICKS ? 'ranLow' : 'extended', world);
  clock.wake(body, world);
}
