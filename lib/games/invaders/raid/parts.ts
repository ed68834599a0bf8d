import { Behaviour } from '@/lib/engine/behaviour';
import { partChart } from '@/machines/games/invaders/part';
import { explode } from '../entities/explosions';
import type { Kind } from '../format/raid';
import { FIELD } from '../tuning';
import type { RaidWorld } from '../world';
import type { Part } from '../world/raid';
import { chain, payTarget } from './chain';
import { PARTS, POINTS } from '../raid-tuning';

export const part = new Behaviour<typeof partChart, Part, RaidWorld>(partChart, {
  explode: (body, world) => explode(world, 'invader', body),
  scoreHit: (body, world) => payTarget(world, POINTS.partHit, 1, body),
  scoreBreak(body, world) {
    payTarget(world, PARTS[body.role].points, 1, body);
    chain.send(world.raid.chain, body.kind ?? 'brokePart', world);
  },
});

export interface PartPlan {
  readonly role: Part['role'];
  readonly offset: number;
  readonly kind?: Kind;
}

/** A boss's parts, off the field until it places them. */
export function createParts(plans: readonly PartPlan[], tick: number): Part[] {
  return plans.map(({ role, offset, kind = null }, id) => {
    const { width, height, hull } = PARTS[role];
    const body = { id, role, kind, offset, x: 2 * FIELD.width, y: 0, width, height };
    return part.create(body, tick, { hull });
  });
}

/** The hits that some parts still take. */
export const hullOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, each) => sum + part.context(each).hull, 0);
