import { centreX, slide } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { owlChart } from '@/machines/games/pizza/owl';
import { TILE } from '../tuning';
import type { PizzaWorld, Species, Thing } from '../world';
import { fall } from '../world/body';
import { thingBehaviour } from './behaviour';
import { BOSS_EFFECTS, climbHome, hangRow, watchForRider } from './boss';
import { homeBox, spotOf } from './population';
import { rider } from './rider';
import { SHARD } from './shots';

const DIVE_SPEED = 1000;
/** Her dive comes down this far short of the rider, who has that long to jump. */
const SHORTFALL = 7 * TILE;
const DIVE_TICKS = 30;
const SKIM_SPEED = 1050;
const CLIMB_SPEED = 900;
const GALE_SPEED = 480;
/** Where no wall stops her, she turns back this far from where the map put her. */
const RANGE = 28 * TILE;

const owl = thingBehaviour(owlChart, {
  ...BOSS_EFFECTS,
  dropShards: (thing, world) => hangRow(SHARD, thing.facing, thing, world),
  aimDive(thing, world) {
    const run = Math.abs(centreX(world.rider) - centreX(thing)) - SHORTFALL;
    thing.vx = thing.facing * clamp(Math.trunc(run / DIVE_TICKS), 0, SKIM_SPEED);
  },
});

function skim(thing: Thing, world: PizzaWorld): void {
  const isStopped = slide(world.terrain.walls, thing, 'x', thing.facing * SKIM_SPEED);
  const away = (thing.x - homeBox(OWL, spotOf(thing, world)).x) * thing.facing;
  if (isStopped || away > RANGE) owl.send(thing, 'blocked', world);
}

export const OWL: Species = {
  kind: 'owl',
  size: [26, 22],
  behaviour: owl,
  update(thing, world) {
    const { terrain } = world;
    watchForRider(thing, world);
    if (owl.is(thing, 'diving')) {
      slide(terrain.walls, thing, 'x', thing.vx);
      if (slide(terrain.bedrock, thing, 'y', DIVE_SPEED)) owl.send(thing, 'landed', world);
    } else if (owl.is(thing, 'skimming')) skim(thing, world);
    else if (owl.is(thing, 'climbing')) climbHome(thing, world, CLIMB_SPEED);
    else if (owl.is(thing, 'hungry')) fall(thing, terrain, terrain.bedrock);
    else if (owl.is(thing, 'flapping') && rider.is(world.rider, 'alive')) {
      slide(terrain.walls, world.rider, 'x', thing.facing * GALE_SPEED);
    }
  },
};
