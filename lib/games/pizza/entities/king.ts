import { send } from '@/lib/engine/behaviour';
import { bottom, centreX, centreY, slide, sweep } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { award } from '@/lib/engine/world';
import { KING_WOUNDS, kingChart, kingPhase } from '@/machines/games/pizza/king';
import { fall, walk } from '../world/body';
import { launch } from './population';
import { GRAVITY, PIXEL, POINTS, TILE } from '../tuning';
import { claim, type PizzaWorld, type Species, type Thing } from '../world';
import { thingBehaviour } from './behaviour';
import { faceRider, seesRider, type Sight } from './enemy';
import { EMBER, FIREBALL, WAVE } from './shots';

const SIGHT: Sight = { ahead: 15, behind: 15, upOrDown: 8 };
const ARMS_LENGTH: Sight = { ahead: 2, behind: 2, upOrDown: 1 };
const CHARGE_SPEED = 860;
const LEAP_SPEED = 2300;
const LEAP_TICKS = Math.trunc((2 * LEAP_SPEED) / GRAVITY);
const TOP_LEAP_DRIFT = 1300;
const FIREBALL_SPEED = 560;
/** The climb of each fireball in a volley, against the aimed one. */
const VOLLEYS = { single: [0], fan: [0, -170, -340] };
const WAVE_SPEED = 520;
const EMBER_COUNT = 7;
const EMBER_SPACING = 3 * TILE;
const HIGHEST_EMBER = 11 * TILE;
const SLUMP = 8 * PIXEL;

function spit(thing: Thing, world: PizzaWorld): void {
  const [x, y] = [centreX(thing), centreY(thing)];
  const distance = Math.max(Math.abs(centreX(world.rider) - x), TILE);
  const slope = clamp((centreY(world.rider) - y) / distance, -1, 1);
  const volley = kingPhase(king.context(thing).wounds) === 3 ? VOLLEYS.fan : VOLLEYS.single;
  for (const climb of volley) {
    const vy = Math.trunc(slope * FIREBALL_SPEED) + climb;
    launch(world, FIREBALL, [x, y], [thing.facing * FIREBALL_SPEED, vy]);
  }
}

/** Hangs a row of embers from the ceiling, on the open side of the wall that he ran into. */
function dropEmbers(thing: Thing, world: PizzaWorld): void {
  const { walls } = world.terrain;
  for (let count = 1; count <= EMBER_COUNT; count++) {
    const probe = { x: centreX(thing) - TILE / 2, y: thing.y, width: TILE, height: TILE };
    const along = count * EMBER_SPACING + roll(world, TILE);
    if (slide(walls, probe, 'x', -thing.facing * along)) return;
    const y = centreY(probe) + sweep(walls, probe, 'y', -HIGHEST_EMBER);
    launch(world, EMBER, [centreX(probe), y], [0, 0]);
  }
}

function resize(by: number): (thing: Thing) => void {
  return (thing) => {
    thing.y -= by;
    thing.height += by;
  };
}

const king = thingBehaviour(kingChart, {
  faceRider,
  spit,
  dropEmbers,
  slump: resize(-SLUMP),
  standUp: resize(SLUMP),
  leap(thing, world) {
    const drift = Math.trunc((centreX(world.rider) - centreX(thing)) / LEAP_TICKS);
    thing.vx = clamp(drift, -TOP_LEAP_DRIFT, TOP_LEAP_DRIFT);
    thing.vy = -LEAP_SPEED;
  },
  sendWaves(thing, world) {
    const y = bottom(thing) - (WAVE.size[1] * PIXEL) / 2;
    for (const way of [-1, 1]) launch(world, WAVE, [centreX(thing), y], [way * WAVE_SPEED, 0]);
  },
  removeShots(_, world) {
    const shots = [FIREBALL, WAVE, EMBER];
    for (const each of world.things) if (shots.includes(each.species)) send(each, 'blocked', world);
  },
  reward(thing, world) {
    if (claim(world, thing.id)) award(world, POINTS.king, thing);
  },
});

export const KING: Species = {
  kind: 'king',
  size: [26, 38],
  behaviour: king,
  update(thing, world) {
    const { terrain } = world;
    if (king.is(thing, 'waiting') && seesRider(thing, world, SIGHT)) {
      king.send(thing, 'sawRider', world);
    }
    if (king.is(thing, 'begging') && seesRider(thing, world, ARMS_LENGTH)) {
      king.send(thing, 'touched', world);
    }
    if (king.is(thing, 'leaping')) slide(terrain.walls, thing, 'x', thing.vx);
    // He falls through ledges but not into pits, so the rider can always reach him.
    if (fall(thing, terrain, terrain.bedrock)) king.send(thing, 'landed', world);
    if (king.is(thing, 'charging') && walk(thing, terrain, CHARGE_SPEED)) {
      king.send(thing, 'blocked', world);
    }
  },
};

export const isKing = (thing: Thing): boolean => thing.species === KING;
export const isRoused = (thing: Thing): boolean => isKing(thing) && !king.is(thing, 'waiting');
export const isFedKing = (thing: Thing): boolean => isKing(thing) && king.is(thing, 'eating');

/** How many more hits the king can take. */
export function kingHealth(thing: Thing): number {
  return KING_WOUNDS - king.context(thing).wounds;
}
