import { send } from '@/lib/engine/behaviour';
import { centreX, slide } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { slicerChart } from '@/machines/games/pizza/slicer';
import type { Species } from '../world';
import { fall, walk } from '../world/body';
import { SWITCH } from './barriers';
import { thingBehaviour } from './behaviour';
import { BOSS_EFFECTS, climbHome, sendBothWays, watchForRider } from './boss';
import { WHEEL } from './shots';

const SWITCHES_TO_SHORT = 2;
const TRACK_SPEED = 900;
const DROP_SPEED = 1900;
const RISE_SPEED = 1100;
const GRIND_SPEED = 820;
const WHEEL_SPEED = 620;

const slicer = thingBehaviour(slicerChart, {
  ...BOSS_EFFECTS,
  sendWheels: (thing, world) => sendBothWays(WHEEL, WHEEL_SPEED, thing, world),
  resetSwitches(_, world) {
    for (const each of world.things) if (each.species === SWITCH) send(each, 'reset', world);
  },
});

export const SLICER: Species = {
  kind: 'slicer',
  size: [28, 32],
  behaviour: slicer,
  update(thing, world) {
    const { terrain } = world;
    watchForRider(thing, world);
    if (world.switchesOn >= SWITCHES_TO_SHORT) slicer.send(thing, 'shorted', world);
    if (slicer.is(thing, 'rising')) climbHome(thing, world, RISE_SPEED);
    else if (slicer.is(thing, 'tracking')) {
      const gap = centreX(world.rider) - centreX(thing);
      slide(terrain.walls, thing, 'x', clamp(gap, -TRACK_SPEED, TRACK_SPEED));
    } else if (slicer.is(thing, 'dropping')) {
      if (slide(terrain.bedrock, thing, 'y', DROP_SPEED)) slicer.send(thing, 'landed', world);
    } else if (slicer.is(thing, 'grinding')) {
      if (walk(thing, terrain, GRIND_SPEED)) slicer.send(thing, 'blocked', world);
    } else if (slicer.is(thing, 'winded') || slicer.is(thing, 'wounded')) {
      fall(thing, terrain, terrain.bedrock);
    }
  },
};
