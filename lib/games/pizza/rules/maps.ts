import { send } from '@/lib/engine/behaviour';
import { touches } from '@/lib/engine/collision';
import { levelSeed, type Course, type CourseLevel } from '@/lib/engine/course';
import { award, cue, newWorld, NEW_LEVEL_CUE, type Setup } from '@/lib/engine/world';
import type { Cell, PizzaMap } from '../level/map';
import { addThing, homeBox } from '../entities/population';
import { placeRider, rider } from '../entities/rider';
import { layTrack } from '../entities/track';
import { findEntry } from '../world/start';
import { Ground, Terrain } from '../world/terrain';
import { SPECIES } from '../entities';
import { isFed } from '../entities/boss';
import { POINTS, RIDER } from '../tuning';
import { claim, isClaimed, type PizzaWorld } from '../world';

const terrains = new WeakMap<PizzaMap, Terrain>();

/** Compiled once a map, however often a run walks in and out of it. */
export function terrainOf(map: PizzaMap): Terrain {
  const terrain = terrains.get(map) ?? new Terrain(map);
  terrains.set(map, terrain);
  return terrain;
}

/** Puts the map's things back as they began, but for what has been taken. */
export function populate(world: PizzaWorld): void {
  world.needsReset = false;
  world.things = [];
  world.switchesOn = 0;
  world.nextId = world.terrain.spots.length;
  world.terrain.spots.forEach((spot, id) => {
    const species = SPECIES[spot.kind];
    if (species.takenForGood && isClaimed(world, id)) return;
    const input = species.input?.(spot.numbers);
    const thing = addThing(world, species, id, homeBox(species, spot), input);
    thing.facing = species.facing?.(spot, world.terrain) ?? thing.facing;
    if (species.trackSpeed) thing.track = layTrack(species, spot, species.trackSpeed);
    if (spot === world.restart) send(thing, 'restored', world);
  });
}

function enter(
  world: PizzaWorld,
  index: number,
  entry: CourseLevel<PizzaMap>,
  arrival?: Cell,
): void {
  world.levelIndex = index;
  world.terrain = terrainOf(entry.level);
  world.random = levelSeed(world.course, entry, world.setup.seed);
  world.restart = findEntry(world.terrain, arrival);
  placeRider(world.rider, world.restart);
  populate(world);
}

export function startWorld(course: Course<PizzaMap>, setup: Setup): PizzaWorld {
  const [first] = course.levels;
  const origin = { column: 0, row: 0 };
  const { width, height } = RIDER;
  const body = { x: 0, y: 0, width, height, vx: 0, vy: 0, facing: 1 };
  const memory = {
    riding: null,
    underfoot: Ground.air,
    wallSide: 1,
    footing: origin,
    swungAt: 0,
    steadyUntil: 0,
    landedAt: -60,
    lastBottom: 0,
    inExitOn: true,
    inExitBack: true,
    jumps: 0,
  };
  const world: PizzaWorld = newWorld(setup, {
    course,
    levelIndex: 0,
    terrain: terrainOf(first.level),
    rider: rider.create({ ...body, ...memory }, 0, { isInCampaign: course.campaign }),
    things: [],
    nextId: 0,
    needsReset: false,
    restart: origin,
    tips: 0,
    goldenSlices: 0,
    switchesOn: 0,
    claimed: new Set<string>(),
  });
  enter(world, 0, first);
  return world;
}

/** Whether `P` leads anywhere. In a single level, and in a campaign's first map, it does not. */
export function wayBackIsOpen({ levelIndex, terrain }: PizzaWorld): boolean {
  return levelIndex > 0 && terrain.map.prev !== null;
}

function travel(world: PizzaWorld, way: number, arrival?: Cell): void {
  const index = world.levelIndex + way;
  const entry = world.course.levels[index];
  if (!entry) {
    rider.send(world.rider, 'delivered', world);
    return;
  }
  enter(world, index, entry, arrival);
  rider.send(world.rider, 'arrived', world);
  cue(world, NEW_LEVEL_CUE, world.rider);
}

/** Ends the map: on to the next, or to victory if it is the last. */
function finishMap(world: PizzaWorld): void {
  if (claim(world, 'exit')) award(world, POINTS.map, world.rider);
  travel(world, 1, world.terrain.map.next?.arrival);
}

export function takeExits(world: PizzaWorld): void {
  const { rider: body, terrain } = world;
  if (!rider.is(body, 'alive')) return;
  const onward = touches(terrain.exitsOn, body);
  const back = wayBackIsOpen(world) && touches(terrain.exitsBack, body);
  const { inExitOn, inExitBack } = body;
  body.inExitOn = onward;
  body.inExitBack = back;
  if ((onward && !inExitOn) || (terrain.boss && world.things.some(isFed))) finishMap(world);
  else if (back && !inExitBack) travel(world, -1, terrain.map.prev?.arrival);
}
