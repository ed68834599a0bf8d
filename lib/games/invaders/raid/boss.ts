import { Behaviour, is, isDone, send, wake, type Effects } from '@/lib/engine/behaviour';
import { bottom, centreX } from '@/lib/engine/collision';
import { approach, clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { crabChart, serpentChart } from '@/machines/games/invaders/boss';
import { cannon, strikeCannon } from '../entities/cannon';
import { explode } from '../entities/explosions';
import { defuseBombs } from '../entities/shots';
import type { BossName } from '../format/raid';
import { CANNON, FIELD } from '../tuning';
import type { RaidWorld } from '../world';
import { wipeBunkers } from '../world/bunkers';
import type { Boss, Part } from '../world/raid';
import { arrivalGap, BODIES, CRAB_TOP } from './bodies';
import { createParts, hullOf, part } from './parts';
import { driftToCannon, dropSpark } from './sparks';
import { STRIKE } from '../raid-tuning';

const EFFECTS: Effects<typeof crabChart, Boss, RaidWorld> = {
  spit(boss, world) {
    if (!cannon.is(world.cannon, 'alive')) return;
    const aim = driftToCannon(boss, world);
    for (const aside of STRIKE.spread) dropSpark(world, boss, aim + aside);
  },
  fallApart(boss, world) {
    for (const each of world.raid.parts) part.send(each, 'bossFell', world);
    if (BODIES[boss.name].striker === 'head') boss.y += boss.reach;
    defuseBombs(world);
  },
  burst(boss, world) {
    const [x, y] = [boss.x + roll(world, boss.width), boss.y + roll(world, boss.height)];
    explode(world, 'invader', { x, y, width: 1, height: 1 });
  },
};

export const BOSSES = {
  crab: new Behaviour<typeof crabChart, Boss, RaidWorld>(crabChart, EFFECTS),
  serpent: new Behaviour<typeof serpentChart, Boss, RaidWorld>(serpentChart, EFFECTS),
};

export function createBoss(name: BossName, tick: number): { boss: Boss; parts: Part[] } {
  const { size, parts: plans } = BODIES[name];
  const parts = createParts(plans, tick);
  const counts = { fullHull: hullOf(parts), phase: 0, striker: 0, reach: 0 };
  const body = { name, x: 2 * FIELD.width, y: CRAB_TOP, ...size, ...counts };
  return { boss: BOSSES[name].create(body, tick), parts };
}

function roam(boss: Boss, { raid, tick }: RaidWorld): void {
  const { pace, route } = BODIES[boss.name];
  boss.phase += pace(boss, raid.parts);
  const [middle, y] = route(boss.phase);
  const x = middle - (boss.width >> 1) + arrivalGap(boss, tick);
  const speed = is(boss, 'arriving') ? Infinity : STRIKE.stalkSpeed;
  [boss.x, boss.y] = [approach(boss.x, x, speed), approach(boss.y, y, speed)];
}

/** Brings the nearest striking part over the cannon, or as near as the field's sides allow. */
function stalk(boss: Boss, world: RaidWorld): void {
  const gapOf = (each: Part): number => centreX(world.cannon) - centreX(each);
  const [striker] = world.raid.parts
    .filter(({ role }) => role === BODIES[boss.name].striker)
    .sort((a, b) => Math.abs(gapOf(a)) - Math.abs(gapOf(b)));
  boss.striker = striker?.id ?? -1;
  const x = clamp(boss.x + (striker ? gapOf(striker) : 0), 0, FIELD.width - boss.width);
  boss.x = approach(boss.x, x, STRIKE.stalkSpeed);
  boss.y = approach(boss.y, CRAB_TOP, STRIKE.stalkSpeed);
  const isThere = boss.x === x && boss.y === CRAB_TOP;
  if (!isThere || !cannon.is(world.cannon, 'alive')) return;
  send(boss, striker && Math.abs(gapOf(striker)) <= STRIKE.slack ? 'linedUp' : 'fellShort', world);
}

function strike(boss: Boss, striker: Part | undefined, world: RaidWorld): void {
  if (striker) {
    wipeBunkers(world, striker);
    strikeCannon({ ...striker, x: striker.x + 1, width: striker.width - 2 }, world);
  }
  if (striker && bottom(striker) < CANNON.y + CANNON.height) boss.reach += STRIKE.downSpeed;
  else send(boss, 'reachedGround', world);
}

function isOpen({ role, id }: Part, boss: Boss): boolean {
  if (is(boss, 'arriving')) return false;
  if (role === 'claw') return is(boss, 'rising') && id === boss.striker;
  return role === 'turret' || role === 'segment' || is(boss, 'exposed');
}

function fight(boss: Boss, world: RaidWorld): void {
  const { parts } = world.raid;
  const { guard, placeParts } = BODIES[boss.name];
  const striker = parts.find(({ id }) => id === boss.striker);
  if (!parts.some(({ role }) => role === guard)) send(boss, 'lostGuard', world);
  if (is(boss, 'stalking')) stalk(boss, world);
  else if (is(boss, 'striking')) strike(boss, striker, world);
  else if (is(boss, 'rising')) {
    boss.reach = striker ? Math.max(0, boss.reach - STRIKE.upSpeed) : 0;
    if (boss.reach === 0) send(boss, 'withdrew', world);
  } else if (!is(boss, 'aiming')) roam(boss, world);
  placeParts(boss, parts, world.tick);
  for (const each of parts) part.send(each, isOpen(each, boss) ? 'opened' : 'closed', world);
}

export function moveBoss(boss: Boss, world: RaidWorld): void {
  wake(boss, world);
  if (world.raid.parts[0]?.id !== 0) send(boss, 'lostCore', world);
  if (is(boss, 'fighting')) fight(boss, world);
  else if (isDone(boss)) world.raid.boss = null;
}
