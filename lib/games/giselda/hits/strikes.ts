/** What the hero's weapons do to the fixtures of a room. */

import { overlaps, type Box } from '@/lib/engine/collision';
import { strikeOrb } from '../entities/pegs';
import { pickup } from '../entities/pickups';
import { door, toggle } from '../entities/puzzles';
import type { SwitchKind } from '../level/legend';
import type { GiseldaWorld } from '../world';
import { coversAny } from '../world/room';

/** Trips the switches of a kind that a weapon touches, and returns whether there were any. */
export function trip(world: GiseldaWorld, kind: SwitchKind, weapon: Box): boolean {
  const struck = world.switches.filter((each) => each.kind === kind && overlaps(each, weapon));
  for (const each of struck) toggle.send(each, 'tripped', world);
  return struck.length > 0;
}

/** Strikes the crystals and one orb that a weapon touches, and returns whether there were any. */
export function strike(world: GiseldaWorld, weapon: Box): boolean {
  const orb = world.orbs.find((each) => overlaps(each, weapon));
  if (orb) strikeOrb(world, orb);
  return trip(world, 'crystal', weapon) || orb !== undefined;
}

/** Tells each door in reach of a blast or a fire. Its chart knows whether that opens it. */
export function breakDoors(world: GiseldaWorld, event: 'blasted' | 'burnt', reach: Box): void {
  for (const each of world.doors) {
    if (coversAny(each.doorway, reach)) door.send(each, event, world);
  }
}

export function setAlight(world: GiseldaWorld, reach: Box): void {
  trip(world, 'brazier', reach);
  breakDoors(world, 'burnt', reach);
}

/** Catches the pickups in reach of the boomerang or the hook, and returns whether there were any. */
export function catchPickups(world: GiseldaWorld, reach: Box): boolean {
  const caught = world.pickups.filter(
    (each) => overlaps(each, reach) && pickup.send(each, 'hooked', world),
  );
  return caught.length > 0;
}
