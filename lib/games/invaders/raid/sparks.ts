/** A raid's bombs. */

import { is } from '@/lib/engine/behaviour';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { cue } from '@/lib/engine/world';
import { cannon, strikeCannon } from '../entities/cannon';
import { launch, shot } from '../entities/shots';
import { CANNON, FIELD, GROUND, stride } from '../tuning';
import type { RaidWorld, Shot } from '../world';
import { touchesBunker } from '../world/bunkers';
import { frontRank } from './raiders';
import { ENDLESS_RISE, RAID_SHOTS, SPARKS } from '../raid-tuning';

const { speed: SPEED, width: WIDTH } = RAID_SHOTS.spark;
/** A spark's drift is in this many parts of a pixel. */
const FINE = 8;

/** A rate in percent, which rises with each wave of an endless raid. */
export const pressed = (rate: number, { level, raid }: RaidWorld): number =>
  level.endless ? Math.floor((rate * (100 + (raid.wave - 1) * ENDLESS_RISE)) / 100) : rate;

/** The drift that brings a spark from a box to where the cannon is now. */
export function driftToCannon(from: Box, world: RaidWorld): number {
  const across = centreX(world.cannon) - centreX(from);
  const drift = Math.round((across * SPEED * FINE) / Math.max(1, CANNON.y - bottom(from)));
  return clamp(drift, -SPARKS.mostDrift, SPARKS.mostDrift);
}

export function dropSpark(world: RaidWorld, from: Box, drift: number): void {
  if (bottom(from) > SPARKS.lowestY) return;
  launch(world, 'spark', clamp(centreX(from), WIDTH, FIELD.width - WIDTH), bottom(from), drift);
}

export function dropSparks(world: RaidWorld): void {
  const { horde: body, raid } = world;
  if (!cannon.is(world.cannon, 'alive') || raid.plan.event === 'bonus') return;
  if (++body.sinceBomb * pressed(world.level.bombs, world) < SPARKS.everyTicks * 100) return;
  body.sinceBomb = 0;
  const able = [
    ...frontRank(world),
    ...raid.raiders.filter((each) => is(each, 'entering') && each.y < SPARKS.lowestEnteringY),
    ...raid.parts.filter(({ role }) => role === 'turret' || role === 'segment'),
  ].filter((each) => bottom(each) <= SPARKS.lowestY && each.x > 0 && each.x < FIELD.width);
  const bomber = able[roll(world, able.length)];
  if (!bomber) return;
  dropSpark(world, bomber, body.bombsDropped++ % 2 === 0 ? driftToCannon(bomber, world) : 0);
  cue(world, 'bombed', bomber);
}

export function moveSpark(body: Shot, world: RaidWorld): void {
  const age = world.tick - body.chartState.since;
  const across = (ticks: number): number => Math.trunc((body.drift * ticks) / (3 * FINE));
  const x = body.x + across(age + 1) - across(age);
  body.x = clamp(x, 0, FIELD.width - body.width);
  body.y += stride(SPEED, world.tick);
  // Only its bright middle hurts.
  const core = { x: body.x + 1, y: body.y + 1, width: body.width - 2, height: body.height - 2 };
  if (strikeCannon(core, world)) shot.send(body, 'hitTarget', world);
  else if (touchesBunker(world, body)) shot.send(body, 'hitBunker', world);
  else if (x !== body.x || bottom(body) >= GROUND) shot.send(body, 'hitEdge', world);
}
