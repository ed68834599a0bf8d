/** Laying out a dungeon, and each area of it as the run has left it. */

import { levelSeed, type Course } from '@/lib/engine/course';
import { roll } from '@/lib/engine/random';
import { cue, NEW_LEVEL_CUE, type Setup } from '@/lib/engine/world';
import { atlasOf, type Foothold } from '../world/atlas';
import type { Dungeon } from '../format/dungeon';
import { cellsUnder, nearestClear } from '../world/ground';
import { PRIZE } from '../format/legend';
import { createMonster } from '../monsters';
import { pickup } from '../entities/pickups';
import { block, door, groundOf, toggle } from '../entities/puzzles';
import type { Feature, Room } from '../world/room';
import { HERO } from '../tuning';
import { isRecorded, recordDeed, type GiseldaWorld, type Scene } from '../world';

/** A large odd number, which spreads the ids of lairs over the generator's states. */
const LAIR_SALT = 0x45d9f3b;

/** Each dungeon is begun with this, whatever the last one gave. */
export const KIT = {
  facing: 'up',
  recoil: 'down',
  health: HERO.health,
  fullHealth: HERO.health,
  keys: 0,
  hasBoomerang: false,
  trophy: null,
  wish: null,
} as const;

type Memory = Pick<GiseldaWorld, 'course' | 'stage' | 'setup' | 'deeds'>;

function seedOf({ course, stage, setup }: Omit<Memory, 'deeds'>): number {
  return levelSeed(course, course.levels[stage] ?? course.levels[0], setup.seed);
}

/** What is still in a room. Its timers run from `tick`. */
function sceneOf(memory: Memory, room: Room, tick: number): Scene {
  const isLeft = (feature: Feature): boolean => !isRecorded(memory, feature);
  return {
    shots: [],
    boomerang: null,
    monsters: room.lairs.filter(isLeft).flatMap(({ id, tenants }) => {
      // A lair has dice of its own, so that it holds the same kind on every visit.
      const dice = { random: (seedOf(memory) ^ Math.imul(id, LAIR_SALT)) >>> 0 };
      const tenant = tenants[roll(dice, tenants.length)];
      return tenant ? createMonster(id, tenant, tick) : [];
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

type Opening = Omit<
  GiseldaWorld,
  'hero' | 'music' | 'tick' | 'outcome' | 'score' | 'held' | 'pressed' | 'cues'
>;

/** All that a dungeon begins with. */
export function openingOf(
  course: Course<Dungeon>,
  setup: Setup,
  stage: number,
  tick: number,
): Opening {
  const atlas = atlasOf((course.levels[stage] ?? course.levels[0]).level);
  if (!atlas.start) throw new Error('A dungeon without room for the hero cannot have been read');
  const { room, box } = atlas.start;
  const memory = { course, setup, stage, deeds: new Uint8Array(atlas.features).with(room.id, 1) };
  const scene = sceneOf(memory, room, tick);
  const place = { room, ground: groundOf({ room, ...scene }), entrance: box, crossing: null };
  return { ...memory, ...scene, ...place, atlas, random: seedOf(memory), lastId: 0 };
}

export function beginDungeon(world: GiseldaWorld, stage: number): void {
  Object.assign(world, openingOf(world.course, world.setup, stage, world.tick));
  Object.assign(world.hero, KIT, world.entrance);
  cue(world, NEW_LEVEL_CUE, world.hero);
}

/** Puts the hero in a room, which wakes after `delay` ticks. A door that he arrives in is open. */
export function enter(world: GiseldaWorld, { room, box }: Foothold, delay = 0): void {
  recordDeed(world, room);
  const underfoot = cellsUnder(box);
  for (const doorway of room.doorways) {
    if (doorway.cells.some((cell) => underfoot.includes(cell))) recordDeed(world, doorway);
  }
  Object.assign(world, sceneOf(world, room, world.tick + delay), { room });
  world.ground = groundOf(world);
  // A block may have gone back to where he stands.
  world.entrance = nearestClear(world.ground.walker, box) ?? box;
  Object.assign(world.hero, world.entrance);
}
