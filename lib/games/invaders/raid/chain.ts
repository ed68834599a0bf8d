/** A raid's scoring. Every point is paid here, so that the tally can say where it came from. */

import { Behaviour, send } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { chainChart } from '@/machines/games/invaders/chain';
import { KINDS, WEAPON_OF, type Kind } from '../format/raid';
import type { RaidWorld } from '../world';
import type { Chain, Earnings, Raid } from '../world/raid';
import { POINTS } from '../raid-tuning';

const EARNED = { fan: 'earnedFan', lance: 'earnedLance', burst: 'earnedBurst' } as const;

function earn(world: RaidWorld, source: keyof Earnings, points: number): void {
  const { earned } = world.raid;
  world.raid.earned = { ...earned, [source]: earned[source] + points };
  world.score += points;
}

export const chain = new Behaviour<typeof chainChart, Chain, RaidWorld>(chainChart, {
  paySet(_, world) {
    const { raid, level } = world;
    earn(world, 'sets', POINTS.set * timesOf(raid));
    cue(world, 'completedSet', world.cannon, timesOf(raid));
    const weapon = WEAPON_OF[setKindOf(raid)];
    if (level.weapons.includes(weapon)) send(raid.gun, EARNED[weapon], world);
  },
});

export const createChain = (tick: number): Chain =>
  chain.create({ x: 0, y: 0, width: 0, height: 0 }, tick);

/** What points are multiplied by. */
export const timesOf = (raid: Raid): number => chain.context(raid.chain).times;

/** The kind of the set under way, or of the last one. */
export const setKindOf = (raid: Raid): Kind =>
  KINDS.find((kind) => kind === chain.context(raid.chain).kind) ?? KINDS[0];

/** How many kills the set under way has. */
export const setSizeOf = ({ chain: body }: Raid): number =>
  chain.is(body, 'two') ? 2 : Number(chain.is(body, 'one'));

/** Pays for a target. All that one tick pays shows as one pop-up, so that a weapon's is legible. */
export function payTarget(world: RaidWorld, points: number, worth: number, at: Box): void {
  const total = points * worth * timesOf(world.raid);
  earn(world, 'targets', points);
  earn(world, 'extras', points * (worth - 1));
  earn(world, 'chain', total - points * worth);
  const type = worth > 1 ? 'paidExtra' : 'paid';
  const earlier = world.cues.find((each) => each.type === type);
  world.cues = world.cues.filter((each) => each !== earlier);
  cue(world, type, at, total + (earlier?.value ?? 0));
}

/** Pays for a wave that ended without a fault. */
export function payPerfect(world: RaidWorld): void {
  const { raid } = world;
  const points = raid.plan.event === 'bonus' ? POINTS.perfectBonus : POINTS.perfectWave;
  raid.prize = points * timesOf(raid);
  earn(world, 'perfect', raid.prize);
  cue(world, 'perfect', world.cannon);
}

/** A miss or a lost cannon. Neither spoils a bonus round, which asks only that none gets away. */
export function fault(world: RaidWorld, event: 'missed' | 'cannonFell'): void {
  const { raid } = world;
  if (raid.plan.event !== 'bonus') raid.lapses++;
  // Its cues then show at the cannon.
  Object.assign(raid.chain, { x: world.cannon.x + (world.cannon.width >> 1), y: world.cannon.y });
  chain.send(raid.chain, event, world);
}
