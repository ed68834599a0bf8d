import { centreX, centreY, slide } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { bossPhase } from '@/machines/games/pizza/boss';
import { kingChart } from '@/machines/games/pizza/king';
import { GRAVITY, PIXEL, TILE } from '../tuning';
import type { PizzaWorld, Species, Thing } from '../world';
import { fall, walk } from '../world/body';
import { thingBehaviour } from './behaviour';
import { BOSS_EFFECTS, hangRow, resize, sendBothWays, watchForRider } from './boss';
import { launch } from './population';
import { EMBER, FIREBALL, WAVE } from './shots';

const CHARGE_SPEED = 860;
const LEAP_SPEED = 2300;
const LEAP_TICKS = Math.trunc((2 * LEAP_SPEED) / GRAVITY);
const TOP_LEAP_DRIFT = 1300;
const FIREBALL_SPEED = 560;
/** The climb of each fireball in a volley, against the aimed one. */
const VOLLEYS = { single: [0], fan: [0, -170, -340] };
const WAVE_SPEED = 520;
const SLUMP = 8 * PIXEL;

function spit(thing: Thing, world: PizzaWorld): void {
  const [x, y] = [centreX(thing), centreY(thing)];
  const distance = Math.max(Math.abs(centreX(world.rider) - x), TILE);
  const slope = clamp((centreY(world.rider) - y) / distance, -1, 1);
  const volley = bossPhase(king.context(thing).wounds) === 3 ? VOLLEYS.fan : VOLLEYS.single;
  for (const climb of volley) {
    const vy = Math.trunc(slope * FIREBALL_SPEED) + climb;
    launch(world, FIREBALL, [x, y], [thing.facing * FIREBALL_SPEED, vy]);
  }
}

const king = thingBehaviour(kingChart, {
  ...BOSS_EFFECTS,
  spit,
  // On the open side of the wall that he ran into.
  dropEmbers: (thing, world) => hangRow(EMBER, -thing.facing, thing, world),
  slump: resize(-SLUMP),
  standUp: resize(SLUMP),
  leap(thing, world) {
    const drift = Math.trunc((centreX(world.rider) - centreX(thing)) / LEAP_TICKS);
    thing.vx = clamp(drift, -TOP_LEAP_DRIFT, TOP_LEAP_DRIFT);
    thing.vy = -LEAP_SPEED;
  },
  sendWaves: (thing, world) => sendBothWays(WAVE, WAVE_SPEED, thing, world),
});

export const KING: Species = {
  kind: 'king',
  size: [26, 38],
  behaviour: king,
  update(thing, world) {
    const { terrain } = world;
    watchForRider(thing, world);
    if (king.is(thing, 'leaping')) slide(terrain.walls, thing, 'x', thing.vx);
    // He falls through ledges but not into pits, so the rider can always reach him.
    if (fall(thing, terrain, terrain.bedrock)) king.send(thing, 'landed', world);
    if (king.is(thing, 'charging') && walk(thing, terrain, CHARGE_SPEED)) {
      king.send(thing, 'blocked', world);
    }
  },
};
