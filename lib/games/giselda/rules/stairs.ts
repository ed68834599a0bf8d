/** The ways to go that are not a walk into the next area: stairs, the menu's return and a win. */

import { is, send } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { UP } from '@/lib/engine/input';
import { cue, NEW_LEVEL_CUE } from '@/lib/engine/world';
import type { GiseldaWorld } from '../world';
import type { Placement } from '../world/dungeon-map';
import { isSealed } from '../world/room';
import { centredOn } from '../level/space';
import { beginDungeon, enter } from './areas';

export function stepOnStairs(world: GiseldaWorld): void {
  const { hero, room, realm } = world;
  if (room.area.stairs === '' || !is(hero, 'free')) return;
  const feet = centredOn(hero, [1, 1]);
  const isOn = room.fixtures.some(({ kind, box }) => kind === 'stairs' && overlaps(box, feet));
  if (isOn && realm.beyondStairs(room)) send(hero, 'tookStairs', world);
}

/** So that there are always gems and hearts to be had. */
function reviveOverworld(world: GiseldaWorld): void {
  const flags = world.flags.slice();
  for (const room of world.realm.first.rooms.filter((each) => !isSealed(each))) {
    for (const { id } of room.spawners) flags[id] = 0;
  }
  world.flags = flags;
}

function goTo(world: GiseldaWorld, place: Placement): void {
  const { hero, realm } = world;
  const map = realm.mapOf(place.room);
  if (realm.isQuest) reviveOverworld(world);
  if (map !== world.dungeonMap) {
    world.keysLeft = { ...world.keysLeft, [world.levelIndex]: hero.keys };
    world.dungeonMap = map;
    world.levelIndex = realm.maps.indexOf(map);
    world.isSwapped = false;
    hero.keys = world.keysLeft[world.levelIndex] ?? 0;
    if (map !== realm.first) cue(world, NEW_LEVEL_CUE, place.box);
  }
  const isBelowStairs = place !== map.start;
  hero.facing = isBelowStairs ? 'down' : 'up';
  hero.ignored = isBelowStairs ? UP : 0;
  world.crossing = null;
  enter(world, place);
}

export function takeStairs(world: GiseldaWorld): void {
  const place = world.realm.beyondStairs(world.room);
  if (place) goTo(world, place);
}

export function returnToStart(world: GiseldaWorld): void {
  world.isSwapped = false;
  const place = world.realm.returnFrom(world.room);
  if (place) goTo(world, place);
}

export function leaveWonDungeon(world: GiseldaWorld): void {
  const { hero, realm, dungeonMap, levelIndex } = world;
  if (!realm.isQuest) return beginDungeon(world, levelIndex + 1);
  const place = realm.outside(dungeonMap) ?? realm.first.start;
  hero.health = hero.fullHealth;
  if (place) goTo(world, place);
}
