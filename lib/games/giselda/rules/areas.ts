/** Creates the entities of a dungeon's areas, leaving out what the run has already removed. */

import type { Entity } from '@/lib/engine/behaviour';
import { IDLE } from '@/lib/engine/input';
import { levelSeed, type Course } from '@/lib/engine/course';
import { roll } from '@/lib/engine/random';
import { cue, NEW_LEVEL_CUE, SAVE_CUE, type Setup } from '@/lib/engine/world';
import { mirror } from '../entities/mirrors';
import { orb, pegs } from '../entities/pegs';
import { person } from '../entities/people';
import { pickup, priceOf } from '../entities/pickups';
import { block, door, groundOf, toggle } from '../entities/puzzles';
import type { Dungeon } from '../level/dungeon';
import { isSwitch, PEOPLE, PRIZE } from '../level/legend';
import { createMonster } from '../monsters';
import { HEART, POUCH } from '../tuning';
import { isFlagged, setFlag, type GiseldaWorld, type Hero, type RoomEntities } from '../world';
import type { Placement } from '../world/dungeon-map';
import { cellsUnder } from '../world/ground';
import { realmOf } from '../world/realm';
import { fixturesOf, isRaised, type Feature, type Room } from '../world/room';
import { entranceAt } from './versions';

/** A large odd number, which spreads the ids of spawners over the generator's states. */
const SPAWNER_SALT = 0x45d9f3b;

type Belongings = Omit<Hero, keyof Entity>;

/** The hero starts a dungeon or a quest with its kit, whatever he found before. */
export function startingHero({ kit: { items, hearts } }: Dungeon): Belongings {
  return {
    facing: 'up',
    recoil: 'down',
    health: hearts * HEART,
    fullHealth: hearts * HEART,
    keys: 0,
    gems: 0,
    pieces: 0,
    items,
    item: items[0] ?? null,
    charges: POUCH.charges,
    fullCharges: POUCH.charges,
    refillTicks: 0,
    trophy: null,
    trophyTick: 0,
    ignored: IDLE,
    bufferedPress: null,
  };
}

type RunProgress = Pick<GiseldaWorld, 'course' | 'levelIndex' | 'setup' | 'flags' | 'isSwapped'>;

function seedOf({ course, levelIndex, setup }: RunProgress): number {
  return levelSeed(course, course.levels[levelIndex] ?? course.levels[0], setup.seed);
}

/** The entities that are still in a room. Their timers run from `tick`. */
function entitiesOf(progress: RunProgress, room: Room, tick: number): RoomEntities {
  const isLeft = (feature: Feature): boolean => !isFlagged(progress, feature);
  return {
    shots: [],
    boomerang: null,
    bombs: [],
    arrows: [],
    hook: null,
    flames: [],
    monsters: room.spawners.filter(isLeft).flatMap(({ id, candidates }) => {
      // Each spawner has its own generator, so that it gives the same kind on every visit.
      const dice = { random: (seedOf(progress) ^ Math.imul(id, SPAWNER_SALT)) >>> 0 };
      const spawn = candidates[roll(dice, candidates.length)];
      return spawn ? createMonster(id, spawn, tick) : [];
    }),
    pickups: room.pickups.filter(isLeft).map(({ id, kind, symbol, box }) =>
      pickup.create({ id, kind, ...box }, tick, {
        origin: symbol === PRIZE ? 'prize' : priceOf({ room }, kind) > 0 ? 'ware' : 'placed',
      }),
    ),
    doors: room.doorways
      .filter(isLeft)
      .map((doorway) =>
        door.create({ id: doorway.id, doorway, ...doorway.box }, tick, { kind: doorway.kind }),
      ),
    blocks: room.fixtures
      .filter(isLeft)
      .flatMap(({ id, kind, box }) =>
        kind === 'block' ? block.create({ id, goal: box, ...box }, tick) : [],
      ),
    switches: room.fixtures.flatMap(({ id, kind, box }) =>
      isSwitch(kind) ? toggle.create({ id, kind, ...box }, tick, { wasOn: !isLeft({ id }) }) : [],
    ),
    orbs: fixturesOf(room, 'orb').map(({ id, box }) => orb.create({ id, ...box }, tick)),
    pegs: room.pegs.map((patch) =>
      pegs.create({ id: patch.id, patch, ...patch.box }, tick, {
        startsRaised: isRaised(patch, progress.isSwapped),
      }),
    ),
    mirrors: fixturesOf(room, 'mirror').map(({ id, symbol, box }) =>
      mirror.create({ id, symbol, ...box }, tick),
    ),
    people: room.fixtures.flatMap(({ id, symbol, box }) => {
      const kind = PEOPLE[symbol];
      return kind ? person.create({ id, kind, symbol, ...box }, tick) : [];
    }),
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
  const realm = realmOf(course, levelIndex);
  const dungeonMap = realm.first;
  if (!dungeonMap.start)
    throw new Error('A dungeon without room for the hero cannot have been read');
  const { room, box } = dungeonMap.start;
  const progress = {
    course,
    setup,
    levelIndex,
    flags: new Uint8Array(realm.features).with(room.id, 1),
    isSwapped: false,
  };
  const entities = entitiesOf(progress, room, tick);
  const place = {
    room,
    ground: groundOf({ room, ...entities }),
    entrance: box,
    wasSwapped: false,
    crossing: null,
  };
  return {
    ...progress,
    ...entities,
    ...place,
    realm,
    dungeonMap,
    keysLeft: {},
    random: seedOf(progress),
    lastId: 0,
  };
}

export function beginDungeon(world: GiseldaWorld, levelIndex: number): void {
  Object.assign(world, dungeonStartOf(world.course, world.setup, levelIndex, world.tick));
  Object.assign(world.hero, startingHero(world.dungeonMap.dungeon), world.entrance);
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
  world.wasSwapped = world.isSwapped;
  Object.assign(world.hero, world.entrance);
  cue(world, SAVE_CUE, world.hero);
}
