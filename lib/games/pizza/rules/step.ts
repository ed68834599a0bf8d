import { stillGoing, wake } from '@/lib/engine/behaviour';
import { meetHazards, meetThings } from './encounters';
import { moveRider } from './motion';
import { rider } from '../entities/rider';
import { populate, takeExits } from './maps';
import { steerRider } from './steering';
import type { PizzaWorld } from '../world';

function moveThings(world: PizzaWorld): void {
  for (const thing of world.things) {
    wake(thing, world);
    thing.update?.(thing, world);
  }
}

function removeFinished(world: PizzaWorld): void {
  if (world.needsReset) populate(world);
  else world.things = stillGoing(world.things);
}

export function step(world: PizzaWorld): void {
  moveThings(world);
  steerRider(world);
  moveRider(world);
  meetThings(world);
  meetHazards(world);
  takeExits(world);
  // Last, so that a timer of n ticks gives the player n whole ticks to act.
  rider.wake(world.rider, world);
  removeFinished(world);
}
