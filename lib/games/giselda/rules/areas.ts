/** Creates the entities of a dungeon's areas, leaving out what the run has already removed. */

import { levelSeed, type Course } from '@/lib/engine/course';
import { roll } from '@/lib/engine/random';
import { cue, NEW_LEVEL_CUE, type Setup } from '@/lib/engine/world';
import { pickup } from '../entities/pickups';
import { block, door, groundOf, toggle } from '../entities/puzzles';
import type { Dungeon } from '../format/dungeon';
import { PRIZE } from '../format/legend';
import { createMonster } from '../monsters';
import { HERO } from '../tuning';
import { isFlagged, setFlag, type GiseldaWorld, type RoomEntities } from '../world';
import { dungeonMapOf, type Placement } from '../world/dungeon-map';
import { cellsUnder } from '../world/ground';
import type { Feature, Room } from '../world/room';
import { entranceAt } from './versions';

/** A large odd number, which spreads the ids of spawners over the generator's states. */
const SPAWNER_SALT = 0x45d9f3b;

/** The hero starts every dungeon like this, whatever he found in the last one. */
export const STARTING_HERO = {
  facing: 'up',
  recoil: 'down',
  health: HERO.health,
  fullHealth: HERO.health,
  keys: 0,
  hasBoomerang: false,
  trophy: null,
  bufferedPress: null,
} as const;

type RunProgress = Pick<GiseldaWorld, 'course' | 'levelIndex' | 'setup' | 'flags'>;

function seedOf({ course, levelIndex, setup }: Omit<RunProgress, 'flags'>): number {
  return levelSeed(course, course.levels[levelIndex] ?? course.levels[0], setup.seed);
}

/** The entities that are still in a room. Their timers run from `tick`. */
function entitiesOf(progress: RunProgress, room: Room, tick: number): RoomEntities {
  const isLeft = (feature: Feature): boolean => !isFlagged(progress, feature);
  return {
    shots: [],
    boomerang: null,
    monsters: room.spawners.filter(isLeft).flatMap(({ id, candidates }) => {
      // Each spawner has its own generator, so that it gives the same kind on every visit.
      const dice = { random: (seedOf(progress) ^ Math.imul(id, SPAWNER_SALT)) >>> 0 };
      const spawn = candidates[roll(dice, candidates.length)];
      return spawn ? createMonster(id, spawn, tick) : [];
    }),
    pickups: room.pickups.filter(isLeft).map(({ id, kind, symbol, box }) =>
      pickup.create({ ...box, id, kind }, tick, {
        origin: symbol === PRIZE ? 'prize' : 'placed',
      }),
    ),
    doors: room.doorways
      .filter(isLeft)
      .map((doorway) =>
        door.create({ ...doorway.box, id: doorway.id, doorway }, tick, { kind: doorway.kind }),
      ),
    blocks: room.fixtures
      .filter(isLeft)
      .flatMap(({ id, kind, box }) =>
        kind === 'block' ? block.create({ ...box, id, goal: box }, tick) : [],
      ),
    switches: room.fixtures.flatMap(({ id, kind, box }) =>
      kind === 'plate' || kind === 'crystal'
        ? toggle.create({ ...box, id, kind }, tick, { wasOn: !isLeft({ id }) })
        : [],
    ),
  };
}

type DungeonStart = Omit<
  GiseldaWorld,
  'hero' | 'music' | 'tick' | 'outcome' | 'score' | 'held' | 'pressed' | 'cues'
>;

/** The parts of the world that are reset when a dungeon begins. */
export function dungeonStartOf(
  course: Course<Dungeon>,
  setup: Setup,
  levelIndex: number,
  tick: number,
): DungeonStart {
  const dungeonMap = dungeonMapOf((course.levels[levelIndex] ?? course.levels[0]).level);
  if (!dungeonMap.start)
    throw new Error('A dungeon without room for the hero cannot have been read');
  const { room, box } = dungeonMap.start;
  const progress = {
    course,
    setup,
    levelIndex,
    flags: new Uint8Array(dungeonMap.features).with(room.id, 1),
  };
  const entities = entitiesOf(progress, room, tick);
  const place = { room, ground: groundOf({ room, ...entities }), entrance: box, crossing: null };
  return { ...progress, ...entities, ...place, dungeonMap, random: seedOf(progress), lastId: 0 };
}

export function beginDungeon(world: GiseldaWorld, levelIndex: number): void {
  Object.assign(world, dungeonStartOf(world.course, world.setup, levelIndex, world.tick));
  Object.assign(world.hero, STARTING_HERO, world.entrance);
  cue(world, NEW_LEVEL_CUE, world.hero);
}

/** Puts the hero in a room, which wakes after `delay` ticks. A door that he arrives in is open. */
export function enter(world: GiseldaWorld, { room, box }: Placement, delay = 0): void {
  setFlag(world, room);
  const underfoot = cellsUnder(box);
  for (const doorway of room.doorways) {
    if (doorway.cells.some((cell) => underfoot.includes(cell))) setFlag(world, doorway);
  }
  Object.assign(world, entitiesOf(world, room, world.tick + delay), { room });
  world.ground = groundOf(world);
  world.entrance = entranceAt(world, box);
  Object.assign(world.hero, world.entrance);
}
