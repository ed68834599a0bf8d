/**
 * A simulated player for raids. It sees the field as it was 12 ticks ago, guesses that everything
 * has gone on in a straight line, misjudges by a few pixels, overlooks some dangers and changes keys every 6 ticks.
 */

import { centreX, centreY } from '@/lib/engine/collision';
import { rankedSeed } from '@/lib/engine/course';
import { IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { roll } from '@/lib/engine/random';
import { advance } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { FIRE, WEAPON } from '@/lib/games/invaders/buttons';
import { aimOf } from '@/lib/games/invaders/entities/tally';
import { setKindOf, setSizeOf } from '@/lib/games/invaders/raid/chain';
import { canFire, weaponOf } from '@/lib/games/invaders/raid/gun';
import { kindOf } from '@/lib/games/invaders/raid/raiders';
import { CANNON } from '@/lib/games/invaders/tuning';
import { isIn } from './battle';

export const LATE_TICKS = 12;
const HOLD_TICKS = 6;
const AIM_ERROR = 2;
const UNSEEN_PERCENT = 35;
const [STEP, SHOT_SPEED] = [8, 7];

/** All that is on the screen, by a name that lasts. */
function look({ raid, shots }) {
  const seen = new Map();
  const add = (name, body, more) =>
    seen.set(name, { x: centreX(body), y: centreY(body), half: body.width / 2, ...more });
  for (const each of raid.raiders.filter((raider) => isIn(raider, 'solid'))) {
    const open = each.breed.name !== 'warden' || isIn(each, 'swooping');
    const more = { solid: true, open, kind: kindOf(each), harmful: isIn(each, 'diving') };
    add(`raider ${raid.wave} ${each.id}`, each, more);
  }
  for (const each of raid.parts) {
    const striking = ['aiming', 'striking'].some((state) => isIn(raid.boss, state));
    const column = striking && each.id === raid.boss.striker;
    add(`part ${each.id}`, each, {
      solid: true,
      open: isIn(each, 'open'),
      kind: each.kind,
      column,
    });
  }
  for (const each of shots.filter(({ kind }) => kind === 'spark')) {
    add(`spark ${each.id}`, each, { harmful: true });
  }
  return seen;
}

/** Each thing where it should be by now, with its speed. */
function guess(before, then) {
  return [...then].map(([name, thing]) => {
    const was = before.get(name) ?? thing;
    const [vx, vy] = [(thing.x - was.x) / HOLD_TICKS, (thing.y - was.y) / HOLD_TICKS];
    return { ...thing, vx, vy, x: thing.x + vx * LATE_TICKS, y: thing.y + vy * LATE_TICKS };
  });
}

/** How bad it would be to go one way for some ticks and then stand. */
function danger(things, here, way, ticks) {
  const at = (tick) => Math.min(209, Math.max(14, here + (way * Math.min(tick, ticks) * 4) / 3));
  let sum = 0;
  for (const { x, y, vx, vy, half, harmful, column } of things) {
    if (column) sum += Math.max(0, half + 9 - Math.abs(at(24) - x));
    if (!harmful) continue;
    for (let tick = 0; tick <= 42; tick += 3) {
      if (Math.abs(y + vy * tick - CANNON.y - 4) > 10) continue;
      sum += Math.max(0, half + 7 - Math.abs(x + vx * tick - at(tick)));
    }
  }
  return sum;
}

/** The open targets with nothing under them, each with the spot to shoot it from. */
function openings(things, bunkers) {
  const lead = ({ vx, vy, y, harmful }) =>
    harmful ? 0 : (vx * (CANNON.y - y)) / (SHOT_SPEED + vy);
  const solid = things
    .filter((each) => each.solid && each.y < CANNON.y)
    .map((each) => ({ ...each, x: each.x + lead(each) }));
  const isCovered = (x) => bunkers.some((each) => Math.abs(centreX(each) - x) < 14);
  return solid.filter(
    ({ x, y, open }) =>
      open &&
      x > 8 &&
      x < 216 &&
      !isCovered(x) &&
      !solid.some((low) => low.y > y + 4 && Math.abs(low.x - x) < 8),
  );
}

function decide(world, things, { careful, nerves, last }) {
  const { raid } = world;
  const here = centreX(world.cannon);
  const isFlying = world.shots.some(({ kind }) => kind !== 'spark');
  const suitsSet = ({ kind }) =>
    setSizeOf(raid) > 0
      ? kind === setKindOf(raid)
      : !kind || things.filter((each) => each.kind === kind).length >= 3;
  const cost = (each) =>
    Math.abs(each.x - here) +
    (careful ? 25 * Math.abs(each.vx) : -each.y / 4) +
    (careful && !suitsSet(each) ? 150 : 0) -
    (each.harmful ? 200 : 0);
  const [target] = openings(things, careful ? world.bunkers : []).sort((a, b) => cost(a) - cost(b));
  const gap = (target?.x ?? here) - here + roll(nerves, 2 * AIM_ERROR + 1) - AIM_ERROR;
  const toward = Math.abs(gap) <= STEP / 2 ? 0 : Math.sign(gap);
  // It stands its ground under a diver that is still high enough to shoot.
  const feared = things.filter(
    ({ harmful, column, solid, y }) =>
      column || (harmful && !(solid && y < 160) && roll(nerves, 100) >= UNSEEN_PERCENT),
  );
  const risk = (way) => Math.min(...[6, 18, 30].map((ticks) => danger(feared, here, way, ticks)));
  const [way] = [toward, 0, -1, 1].sort((a, b) => risk(a) - risk(b));
  const move = [LEFT, IDLE, RIGHT][way + 1];
  if (!careful) return move | FIRE;

  // It waits to see what its last shot did before it takes another.
  if (isFlying || !canFire(world)) last.busy = world.tick;
  const isSure =
    target && Math.abs(gap) <= 5 && (target.harmful || world.tick - last.busy >= LATE_TICKS);
  const isSteady = target && (Math.abs(target.vx) < 0.4 || target.harmful || raid.boss);
  if (!isSure || !isSteady) return move;
  const neighbours = things.filter(
    ({ x, y, solid }) => solid && Math.abs(x - here) < 24 && Math.abs(y - target.y) < 4,
  );
  const weapon = weaponOf(raid);
  const suits = weapon === 'fan' ? neighbours.length >= 3 : weapon && target.vy === 0;
  return move | (suits ? WEAPON : FIRE);
}

/**
 * Plays a raid on its ranked seed. A `careful` player aims each shot and goes for sets. The other
 * holds fire and goes for whatever is nearest. `game` varies its misjudgements.
 */
export function flyRaid(course, game, careful) {
  const world = invaders.start(course, { seed: rankedSeed(course) });
  const player = { careful, nerves: { random: 7919 * (game + 1) }, last: { busy: 0 } };
  const memory = Array.from({ length: LATE_TICKS / HOLD_TICKS + 1 }, () => new Map());
  let livesLost = 0;
  while (world.outcome === 'playing') {
    memory.push(look(world));
    const input = decide(world, guess(memory.shift(), memory[0]), player);
    for (let tick = 0; tick < HOLD_TICKS && world.outcome === 'playing'; tick++) {
      advance(invaders, world, input);
      if (world.cues.some(({ type }) => type === 'died')) livesLost++;
    }
  }
  const { outcome, score, tick, raid } = world;
  return {
    won: outcome === 'won',
    score,
    livesLost,
    ticks: tick,
    wave: raid.wave,
    aim: aimOf(world),
  };
}

export const flyRaids = (course, games, careful) =>
  Array.from({ length: games }, (_, game) => flyRaid(course, game, careful));
