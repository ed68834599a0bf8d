import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import { overlaps } from '@/lib/engine/collision';
import type { Game, Guide } from '@/lib/engine/game';
import type { Course } from '@/lib/engine/course';
import { DOWN, IDLE, type Input } from '@/lib/engine/input';
import { CROSSING_TICKS, FADE_TICKS, type heroChart } from '@/machines/games/giselda/hero';
import { ATTACK, ITEM, MENU, SWAP } from '../buttons';
import type { Dungeon } from '../level/dungeon';
import { blastRound } from '../items/bombs';
import { isItemReady } from '../items/use';
import { isMortal } from '../level/bestiary';
import { cached } from '../search/cache';
import { HERO } from '../tuning';
import type { GiseldaWorld } from '../world';
import { realmOf, type Realm } from '../world/realm';
import { CELL, DIRECTIONS, lengthOf, offset, WAYS } from '../level/space';
import { ERRAND_TICKS, Estimator, type Intent } from './estimate';
import { itemsFearedNear, nuisanceOf } from './fight';
import { isUnderWay, settled } from './look-ahead';

/** The penalty for losing half a heart, and what it grows by for each half under `lowHealth`. */
const WOUNDS = { ticks: 220, lowHealth: 6, lowTicks: 130 };
/** The reward for a gem, so that to fetch one out of the grapple's line counts as progress. */
const GEM_TICKS = 60;
/** The penalty for standing on a lit bomb. It falls as he walks out of its blast. */
const BLAST_TICKS = 110;
/** The states in which the hero can only wait, and about how many ticks each lasts. */
const WAITS: ByState<typeof heroChart, number> = {
  crossing: CROSSING_TICKS,
  admiring: 50,
  cheering: 100,
  descending: FADE_TICKS,
  returning: FADE_TICKS,
  arriving: FADE_TICKS,
  flying: 1,
};

const WALKS = DIRECTIONS.map((direction) => WAYS[direction].button);
const facingEachWay = (button: Input): Input[] => WALKS.map((walk) => walk | button);

function movesFor(world: GiseldaWorld, { weapon, isInPlace, isReturning }: Intent): Input[] {
  const { hero, monsters, bombs } = world;
  if (isReturning)
    return [IDLE, is(hero, 'choosingReturn') ? ATTACK : is(hero, 'browsing') ? DOWN : MENU];
  const feared = itemsFearedNear(world);
  const isAimed = isInPlace && weapon === hero.item;
  const isHandy =
    hero.item === 'boomerang' ? monsters.length > 0 : feared.some((each) => each === hero.item);
  const canUse = isItemReady(world) && !bombs.some((each) => is(each, 'fizzing'));
  const isElsewhere = [weapon ?? 'sword', ...feared].some(
    (each) => each !== 'sword' && each !== hero.item,
  );
  return [
    ...WALKS,
    IDLE,
    ...(monsters.length > 0 || weapon === 'sword' ? facingEachWay(ATTACK) : []),
    ...((isAimed || isHandy) && canUse ? facingEachWay(ITEM) : []),
    ...(isElsewhere ? [SWAP, ...facingEachWay(SWAP)] : []),
  ];
}

function dangerOf({ hero, bombs }: GiseldaWorld): number {
  const near = bombs.filter((each) => is(each, 'fizzing') && overlaps(hero, blastRound(each)));
  return near.reduce(
    (sum, each) => sum + BLAST_TICKS - (2 * lengthOf(offset(hero, each))) / HERO.speed,
    0,
  );
}

/** Steers the search to the nearest errand, one after another, without losing a life. */
export function guideFor(
  game: Game<Dungeon, GiseldaWorld>,
  course: Course<Dungeon>,
): Guide<GiseldaWorld> {
  const estimators = new Map<Realm, Estimator>();
  const estimatorOf = ({ realm }: GiseldaWorld): Estimator =>
    cached(estimators, realm, () => new Estimator(realm));
  // No realm has more errands than features.
  const worths = course.levels.map(
    (_, index) => (realmOf(course, index).features + 1) * ERRAND_TICKS,
  );
  const laterLevels = ({ realm, levelIndex }: GiseldaWorld): number =>
    realm.isQuest ? 0 : worths.slice(levelIndex + 1).reduce((sum, each) => sum + each, 0);

  const where = (world: GiseldaWorld, grain: number): string => {
    const { hero, room, levelIndex, isSwapped, blocks, mirrors, monsters } = world;
    return [
      levelIndex,
      estimatorOf(world).serialOf(world),
      room.id,
      Math.floor(hero.x / grain),
      Math.floor(hero.y / grain),
      monsters.reduce((sum, each) => sum + (isMortal(each.kind) ? each.health : 0), 0),
      hero.item,
      isSwapped,
      ...blocks.map(({ goal }) => `${goal.x}:${goal.y}`),
      ...mirrors.map((each) => is(each, 'reversed')),
    ].join();
  };

  return {
    moves: (world) =>
      WAITS[stateOf(world.hero)] ? [IDLE] : movesFor(world, estimatorOf(world).intentOf(world)),
    estimate(world) {
      const { hero, tick } = world;
      if (hero.health === 0) return Infinity;
      const later = settled(game, world);
      const wait = Math.max(
        0,
        (WAITS[stateOf(later.hero)] ?? 0) - ticksInState(later.hero, later.tick),
      );
      const rest = laterLevels(later) + wait + (later.tick - tick) - later.hero.gems * GEM_TICKS;
      if (is(later.hero, 'cheering'))
        return rest + (later.realm.isQuest ? estimatorOf(later).afterWin(later) : 0);
      const wounds =
        (hero.fullHealth - hero.health) * WOUNDS.ticks +
        Math.max(0, WOUNDS.lowHealth - hero.health) * WOUNDS.lowTicks;
      return (
        rest +
        wounds +
        dangerOf(world) +
        nuisanceOf(later) +
        estimatorOf(later).intentOf(later).ticks
      );
    },
    key(world) {
      const { hero, tick, monsters, boomerang, bombs, held } = world;
      const isStill = is(hero, 'standing') || is(hero, 'walking');
      const isRefilling = hero.charges === 0;
      const isMoving =
        monsters.length + bombs.length > 0 || !isStill || isRefilling || isUnderWay(world);
      const thrown = [boomerang, world.hook, ...world.arrows, ...world.flames].map(
        (each) => each?.direction,
      );
      return [
        where(world, CELL),
        hero.facing,
        stateOf(hero),
        hero.health,
        hero.charges,
        hero.ignored,
        held & SWAP,
        isMoving && tick,
        ...thrown,
      ].join();
    },
    place: (world) => `${where(world, 8 * CELL)} ${is(world.hero, 'busy') ? world.tick : ''}`,
  };
}
