import { bottom, centreX, slide, sweep } from '@/lib/engine/collision';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { avalancheChart } from '@/machines/games/pizza/avalanche';
import { icicleChart } from '@/machines/games/pizza/icicle';
import { TILE } from '../tuning';
import type { PizzaWorld, Species, Thing } from '../world';
import { isInPit, pull } from '../world/body';
import { thingBehaviour } from './behaviour';
import { homeBox, spotOf } from './population';
import { harmRider } from './rider';

const ICICLE_SIGHT = { across: 7 * TILE, down: 10 * TILE };

const icicle = thingBehaviour(icicleChart, {
  goHome(thing, world) {
    thing.y = homeBox(thing.species, spotOf(thing, world)).y;
    thing.vy = 0;
  },
});

function hasRiderBelow(thing: Thing, { rider: body, terrain }: PizzaWorld): boolean {
  if (Math.abs(centreX(body) - centreX(thing)) > ICICLE_SIGHT.across) return false;
  const drop = body.y - bottom(thing);
  return drop > -TILE && drop < sweep(terrain.walls, thing, 'y', ICICLE_SIGHT.down);
}

export const ICICLE: Species = {
  kind: 'icicle',
  size: [10, 16],
  behaviour: icicle,
  update(thing, world) {
    if (icicle.is(thing, 'hanging') && hasRiderBelow(thing, world)) {
      icicle.send(thing, 'sawRider', world);
    }
    if (!icicle.is(thing, 'falling')) return;
    pull(thing);
    if (slide(world.terrain.floors, thing, 'y', thing.vy) || isInPit(thing, world.terrain)) {
      icicle.send(thing, 'blocked', world);
    }
  },
};

/** An avalanche starts this far behind the rider, and is never left further back. */
export const AVALANCHE_LAG = 13 * TILE;

const avalanche = thingBehaviour(avalancheChart, {
  comeFromBehind(thing, world) {
    thing.x = world.rider.x - AVALANCHE_LAG;
  },
  buryRider: (_, world) => harmRider(world, 'fell'),
});

/** Its box marks its front. The snow fills the map from there back. */
export const AVALANCHE: Species = {
  kind: 'avalanche',
  size: [16, 16],
  behaviour: avalanche,
  update(thing, world) {
    const { x } = world.rider;
    if (x > thing.x) avalanche.send(thing, 'sawRider', world);
    if (!avalanche.is(thing, 'rolling')) return;
    const [tilesASecond = 0] = spotOf(thing, world).numbers;
    const speed = Math.trunc((tilesASecond * TILE) / TICKS_PER_SECOND);
    thing.x = Math.max(thing.x + speed, x - AVALANCHE_LAG);
    if (thing.x > x) avalanche.send(thing, 'caughtRider', world);
  },
};
