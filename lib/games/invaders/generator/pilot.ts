/**
 * A simulated player for raids. It sees the field as it was a moment ago, guesses that everything
 * has gone on in a straight line, misjudges by a few pixels, overlooks some dangers and changes keys
 * every 6 ticks.
 */

import { centreX } from '@/lib/engine/collision';
import { IDLE, LEFT, RIGHT, type Input } from '@/lib/engine/input';
import { roll, type RandomState } from '@/lib/engine/random';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { FIRE, WEAPON } from '../buttons';
import { setKindOf, setSizeOf } from '../raid/chain';
import { canFire, weaponOf } from '../raid/gun';
import type { RaidWorld } from '../world';
import { danger, guess, look, openings, type Glance, type Thing } from './sight';

const AIM_ERROR = 2;
/** How far the cannon goes in one hold. */
const STEP = 8;

export interface Skill {
  /** A whole number of holds. */
  readonly lateTicks: number;
  /** How many of the dangers it overlooks at each glance. */
  readonly unseenPercent: number;
  /** A careful pilot aims each shot and goes for sets. The other holds fire and goes for the nearest. */
  readonly careful: boolean;
}

export const PERSON = { lateTicks: 12, unseenPercent: 35 } as const;

export interface Pilot extends Skill, RandomState {
  /** Its last glances, oldest first. */
  memory: readonly Glance[];
  /** The last tick at which it could not fire, or had a shot in the air. */
  busyAt: number;
}

export function createPilot(skill: Skill, random: number): Pilot {
  const length = skill.lateTicks / SHORTEST_HOLD_TICKS + 1;
  return { ...skill, random, memory: Array.from({ length }, () => new Map()), busyAt: 0 };
}

function chooseTarget(
  world: RaidWorld,
  things: readonly Thing[],
  careful: boolean,
): Thing | undefined {
  const { raid } = world;
  const here = centreX(world.cannon);
  const suitsSet = ({ kind }: Thing): boolean =>
    setSizeOf(raid) > 0
      ? kind === setKindOf(raid)
      : !kind || things.filter((each) => each.kind === kind).length >= 3;
  const costOf = (each: Thing): number =>
    Math.abs(each.x - here) +
    (careful ? 25 * Math.abs(each.vx) : -each.y / 4) +
    (careful && !suitsSet(each) ? 150 : 0) -
    (each.harmful ? 200 : 0);
  return openings(things, careful ? world.bunkers : [])
    .map((thing) => ({ thing, cost: costOf(thing) }))
    .sort((a, b) => a.cost - b.cost)[0]?.thing;
}

/** The safest way to go, which is `toward` if nothing is safer. */
function chooseMove(pilot: Pilot, things: readonly Thing[], here: number, toward: number): Input {
  // It stands its ground under a diver that is still high enough to shoot.
  const feared = things.filter(
    ({ harmful, column, solid, y }) =>
      column || (harmful && !(solid && y < 160) && roll(pilot, 100) >= pilot.unseenPercent),
  );
  const risk = (way: number): number =>
    Math.min(...[6, 18, 30].map((ticks) => danger(feared, here, way, ticks)));
  const [way] = [toward, 0, -1, 1].sort((a, b) => risk(a) - risk(b));
  return way === 0 ? IDLE : way === 1 ? RIGHT : LEFT;
}

function chooseButton(world: RaidWorld, things: readonly Thing[], target: Thing): Input {
  const here = centreX(world.cannon);
  const neighbours = things.filter(
    ({ x, y, solid }) => solid && Math.abs(x - here) < 24 && Math.abs(y - target.y) < 4,
  );
  const weapon = weaponOf(world.raid);
  const suits = weapon === 'fan' ? neighbours.length >= 3 : weapon && target.vy === 0;
  return suits ? WEAPON : FIRE;
}

/** Takes a glance, and gives the input for the next hold. */
export function decide(pilot: Pilot, world: RaidWorld): Input {
  const glances = [...pilot.memory, look(world)];
  const things = guess(glances[0] as Glance, glances[1] as Glance, pilot.lateTicks);
  pilot.memory = glances.slice(1);

  const here = centreX(world.cannon);
  const target = chooseTarget(world, things, pilot.careful);
  const gap = (target?.x ?? here) - here + roll(pilot, 2 * AIM_ERROR + 1) - AIM_ERROR;
  const move = chooseMove(pilot, things, here, Math.abs(gap) <= STEP / 2 ? 0 : Math.sign(gap));
  if (!pilot.careful) return move | FIRE;

  // It waits to see what its last shot did before it takes another.
  const isFlying = world.shots.some(({ kind }) => kind !== 'spark');
  if (isFlying || !canFire(world)) pilot.busyAt = world.tick;
  if (!target || Math.abs(gap) > 5) return move;
  const isSure = target.harmful || world.tick - pilot.busyAt >= pilot.lateTicks;
  const isSteady = Math.abs(target.vx) < 0.4 || target.harmful || world.raid.boss;
  return isSure && isSteady ? move | chooseButton(world, things, target) : move;
}
