import { is } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import { SWITCH } from '../entities/barriers';
import { bossHealth } from '../entities/boss';
import { TILE } from '../tuning';
import type { PizzaWorld, Thing } from '../world';

const TICKS_A_WOUND = 1500;
const TICKS_A_SWITCH = 400;
const TICKS_A_TILE = 5;
/** A boss sets the pace of the fight, so staying alive in it is progress. */
const SURVIVAL_CREDIT = 0.25;

function ticksTo(thing: Thing, { rider }: PizzaWorld): number {
  const across = Math.abs(centreX(thing) - centreX(rider));
  const up = Math.max(0, centreY(rider) - centreY(thing) - TILE);
  return ((across + 2 * up) / TILE) * TICKS_A_TILE;
}

/** Roughly the ticks until a boss can be hit. Only the Slicer can be hurried, by its switches. */
function ticksToOpening(boss: Thing, world: PizzaWorld): number {
  if (!is(boss, 'harmful')) return ticksTo(boss, world);
  if (boss.species.kind === 'king') return 0;
  if (boss.species.kind !== 'slicer') return TICKS_A_SWITCH;
  const idle = world.things.filter((thing) => thing.species === SWITCH && is(thing, 'off'));
  const nearest = Math.min(TICKS_A_SWITCH, ...idle.map((thing) => ticksTo(thing, world)));
  return nearest + (2 - world.switchesOn) * TICKS_A_SWITCH;
}

export function fightEstimate(boss: Thing, world: PizzaWorld): number {
  const wounds = bossHealth(boss) * TICKS_A_WOUND;
  return wounds + ticksToOpening(boss, world) - world.tick * SURVIVAL_CREDIT;
}
