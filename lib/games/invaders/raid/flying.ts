/** How each raider moves: in along its path, to its slot, and down at the cannon. */

import { is, send, stateOf, ticksInState, wake } from '@/lib/engine/behaviour';
import { bottom, centreX } from '@/lib/engine/collision';
import { approach, clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { cue } from '@/lib/engine/world';
import { cannon, strikeCannon } from '../entities/cannon';
import { horde } from '../entities/horde';
import type { RaiderBreed } from '../format/raid';
import { BUNKER, FIELD, GROUND, stride } from '../tuning';
import type { RaidWorld } from '../world';
import { wipeBunkers } from '../world/bunkers';
import type { Raider } from '../world/raid';
import { pathOf, sine } from './paths';
import { frontRank } from './raiders';
import { driftToCannon, dropSpark, pressed } from './sparks';
import { DIVES, RAIDER } from '../raid-tuning';

interface Dive {
  /** Pixels in three ticks: downward, and toward the cannon. */
  readonly fall: number;
  readonly steer: number;
  /** How far it weaves each way. */
  readonly weave: number;
  /** The tick of its dive on which it drops a bomb. */
  readonly bombAt?: number;
}

const DIVE_OF: Readonly<Record<RaiderBreed['name'], Dive>> = {
  moth: { fall: 4, steer: 2, weave: 12 },
  wasp: { fall: 6, steer: 4, weave: 0 },
  beetle: { fall: 3, steer: 2, weave: 0, bombAt: 16 },
  warden: { fall: 3, steer: 3, weave: 0 },
  mimic: { fall: 4, steer: 3, weave: 0 },
};
const WEAVE_TICKS = 80;

function sendOneDown(world: RaidWorld): void {
  const { horde: body, raid } = world;
  if (!horde.is(body, 'marching') || !cannon.is(world.cannon, 'alive')) return;
  const isDue = ++body.sinceDive * pressed(world.level.dives, world) >= DIVES.everyTicks * 100;
  if (!isDue && body.sinceDive < DIVES.hurriedTicks) return;
  // Wardens that are left alone come out quickly too, since no plain shot can hurt them in rank.
  const hurried =
    raid.raiders.length <= DIVES.few || raid.raiders.every(({ breed }) => breed.name === 'warden');
  if (!isDue && !hurried) return;
  body.sinceDive = 0;
  const ready = frontRank(world);
  const chosen = ready[roll(world, ready.length)];
  if (chosen && send(chosen, 'sentDown', world)) cue(world, 'dived', chosen);
}

function enter(raider: Raider, world: RaidWorld): void {
  const { raid } = world;
  const through = raid.plan.event === 'bonus';
  const point = pathOf(raid.plan.path, through)[ticksInState(raider, world.tick)];
  if (!point) {
    send(raider, through ? 'leftField' : 'pathEnded', world);
    if (through) raid.lapses++;
    return;
  }
  const [x, y] = point;
  raider.x = (raider.squad % 2 === 0 ? x : FIELD.width - x) - (raider.width >> 1);
  raider.y = y - (raider.height >> 1);
}

/** It stops steering at `commitY`, so that the end of its dive can be dodged. */
function dive(raider: Raider, world: RaidWorld): void {
  const { fall, steer, weave, bombAt } = DIVE_OF[raider.breed.name];
  const ticks = ticksInState(raider, world.tick);
  if (raider.y < DIVES.commitY) {
    const toward = Math.sign(centreX(world.cannon) - centreX(raider)) * stride(steer, ticks);
    const aside = sine(ticks + 1, WEAVE_TICKS, weave) - sine(ticks, WEAVE_TICKS, weave);
    raider.x = clamp(raider.x + toward + aside, 0, FIELD.width - raider.width);
  }
  raider.y += stride(fall, ticks);
  if (ticks === bombAt && world.level.bombs > 0) {
    dropSpark(world, raider, driftToCannon(raider, world));
  }
  const { x, y, width, height } = raider;
  const core = { x: x + 2, y: y + 2, width: width - 4, height: height - 4 };
  if (strikeCannon(core, world)) send(raider, 'crashed', world);
  else if (bottom(raider) >= GROUND) send(raider, 'passedGround', world);
}

function keepPlace(raider: Raider, world: RaidWorld): void {
  const x = raider.slotX + world.horde.x;
  const y = raider.slotY + world.horde.y;
  raider.x = approach(raider.x, x, RAIDER.joinSpeed);
  raider.y = approach(raider.y, y, RAIDER.joinSpeed);
  if (raider.x === x && raider.y === y && is(raider, 'joining')) send(raider, 'reachedSlot', world);
}

export function moveRaiders(world: RaidWorld): void {
  sendOneDown(world);
  for (const raider of world.raid.raiders) {
    wake(raider, world);
    if (world.tick === raider.launchTick) send(raider, 'launched', world);
    const state = stateOf(raider);
    if (state === 'entering') enter(raider, world);
    else if (state === 'diving') dive(raider, world);
    else if (state !== 'waiting') keepPlace(raider, world);
    if (bottom(raider) > BUNKER.y) wipeBunkers(world, raider);
  }
}
