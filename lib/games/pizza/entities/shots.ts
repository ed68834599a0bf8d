import { is, send } from '@/lib/engine/behaviour';
import { centreX, centreY, overlaps, slide } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { emberChart, missileChart, tideChart, waveChart } from '@/machines/games/pizza/shot';
import { pull } from '../world/body';
import { launch } from './population';
import { TILE } from '../tuning';
import type { PizzaWorld, Species, Thing } from '../world';
import { thingBehaviour } from './behaviour';

const BONE_GRAVITY = 36;
const BONE_FLIGHT_TICKS = 56;
const EMBER_GRAVITY = 40;
const RETURN_SPEED = 1300;
/** A batted missile aims at a thrower this near, so that the player needs timing but not aim. */
const RETURN_RANGE = 16 * TILE;

const isThrower = (thing: Thing): boolean =>
  (thing.species.kind === 'goblin' || thing.species.kind === 'king') && is(thing, 'harmful');

function sendBack(shot: Thing, world: PizzaWorld): void {
  const { facing } = world.rider;
  const ahead = (thing: Thing): number => (centreX(thing) - centreX(shot)) * facing;
  const [target] = world.things
    .filter((thing) => isThrower(thing) && ahead(thing) > 0 && ahead(thing) < RETURN_RANGE)
    .sort((a, b) => ahead(a) - ahead(b));
  const slope = target ? (centreY(target) - centreY(shot)) / ahead(target) : 0;
  shot.facing = facing;
  shot.vx = facing * RETURN_SPEED;
  shot.vy = Math.trunc(clamp(slope, -2, 2) * RETURN_SPEED);
}

const missile = thingBehaviour(missileChart, { sendBack });
const ember = thingBehaviour(emberChart, { sendBack });

export function fly(shot: Thing, world: PizzaWorld, gravity: number): void {
  const { walls } = world.terrain;
  if (gravity > 0) pull(shot, gravity);
  if (slide(walls, shot, 'x', shot.vx) || slide(walls, shot, 'y', shot.vy)) {
    send(shot, 'blocked', world);
  }
}

function hitEnemies(shot: Thing, world: PizzaWorld): void {
  for (const thing of world.things) {
    if (thing.species.behaviour === missile || !is(thing, 'harmful')) continue;
    if (overlaps(shot, thing) && (send(thing, 'scalded', world) || send(thing, 'struck', world))) {
      missile.send(shot, 'blocked', world);
      return;
    }
  }
}

function missileOf(kind: 'bone' | 'fireball', gravity: number): Species {
  return {
    kind,
    size: [8, 8],
    goesWithBoss: kind === 'fireball',
    behaviour: missile,
    update(shot, world) {
      fly(shot, world, missile.is(shot, 'returned') ? 0 : gravity);
      if (missile.is(shot, 'returned')) hitEnemies(shot, world);
    },
  };
}

export const BONE = missileOf('bone', BONE_GRAVITY);
export const FIREBALL = missileOf('fireball', 0);

export const WAVE: Species = {
  kind: 'wave',
  size: [10, 12],
  goesWithBoss: true,
  behaviour: thingBehaviour(waveChart, { sendBack }),
  update: (shot, world) => fly(shot, world, 0),
};

export const EMBER: Species = {
  kind: 'ember',
  size: [8, 12],
  goesWithBoss: true,
  behaviour: ember,
  update(shot, world) {
    if (ember.is(shot, 'flying')) fly(shot, world, EMBER_GRAVITY);
  },
};

export const WHEEL: Species = { ...WAVE, kind: 'wheel', size: [12, 12] };
export const SHARD: Species = { ...EMBER, kind: 'shard' };

export const TIDE: Species = {
  kind: 'tide',
  size: [16, 24],
  goesWithBoss: true,
  behaviour: thingBehaviour(tideChart, { sendBack }),
};

/** Lobs a bone so that it comes down where the rider now stands. */
export function throwBone(thrower: Thing, world: PizzaWorld): void {
  const [x, y] = [centreX(thrower), centreY(thrower)];
  const vx = Math.trunc((centreX(world.rider) - x) / BONE_FLIGHT_TICKS);
  const rise = (BONE_GRAVITY * (BONE_FLIGHT_TICKS + 1)) >> 1;
  const vy = Math.trunc((centreY(world.rider) - y) / BONE_FLIGHT_TICKS) - rise;
  launch(world, BONE, [x, y], [vx, vy]);
}
