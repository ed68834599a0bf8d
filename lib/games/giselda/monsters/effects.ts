/** The effects that the monsters' charts declare. */

import type { Effects } from '@/lib/engine/behaviour';
import { touches, type Box } from '@/lib/engine/collision';
import { roll } from '@/lib/engine/random';
import { award, cue } from '@/lib/engine/world';
import { BESTIARY, type MonsterCharts } from '../level/bestiary';
import { drop } from '../entities/pickups';
import { shoot } from '../entities/shots';
import {
  CELL,
  centredOn,
  COMPASS,
  directionOf,
  DIRECTIONS,
  lengthOf,
  offset,
  shifted,
  WAYS,
} from '../level/space';
import type { ShotKind } from '@/machines/games/giselda/shot';
import { obstaclesOf } from './steering';
import { DROPS } from '../tuning';
import { setFlag, type GiseldaWorld, type Monster } from '../world';

/** A teleport ends within `columns` and `rows` of home, and `clearance` pixels from the hero. */
const BLINK = { columns: 14, rows: 9, clearance: 130, tries: 8 };
/** How far each flame of a fan goes sideways, as a share of its forward speed. */
const FAN = [-0.4, 0, 0.4];
/** How far each hex starts sideways, as a share of its forward speed. It then curves in. */
const HEXES = [-2, 0, 2];
const SPIN_TICKS = 8;

function aimAtHero(monster: Monster, { hero }: GiseldaWorld): void {
  monster.bearing = offset(monster, hero);
  monster.facing = directionOf(monster.bearing);
}

function awardPoints(monster: Monster, world: GiseldaWorld): void {
  award(world, BESTIARY[monster.kind].points, monster);
  setFlag(world, monster);
}

/** Moves a monster to a place near its home that passes a test, and returns whether it found one. */
function teleport(monster: Monster, world: GiseldaWorld, suits: (box: Box) => boolean): boolean {
  const stray = (cells: number): number => (roll(world, 2 * cells + 1) - cells) * CELL;
  for (let tries = 0; tries < BLINK.tries; tries++) {
    const box = shifted(monster.home, stray(BLINK.columns), stray(BLINK.rows));
    const isClear = lengthOf(offset(box, world.hero)) > BLINK.clearance;
    if (!isClear || touches(obstaclesOf(monster, world), box) || !suits(box)) continue;
    Object.assign(monster, box);
    return true;
  }
  return false;
}

const blink = (monster: Monster, world: GiseldaWorld): void =>
  void teleport(monster, world, () => true);

function fanOut(kind: ShotKind, boss: Monster, world: GiseldaWorld): void {
  aimAtHero(boss, world);
  const { x, y } = boss.bearing;
  for (const lean of FAN) shoot(world, kind, boss, { x: x - y * lean, y: y + x * lean });
}

function castFire(monster: Monster, world: GiseldaWorld): void {
  shoot(world, 'fire', monster, offset(monster, world.hero));
  cue(world, 'flamed', monster);
}

export const MONSTER_EFFECTS: Effects<MonsterCharts['ghoul'], Monster, GiseldaWorld> = {
  aimAtHero,
  blink,
  castFire,
  faceHero(monster, { hero }) {
    monster.facing = directionOf(offset(monster, hero));
  },
  wander(monster, world) {
    monster.facing = DIRECTIONS[roll(world, DIRECTIONS.length)] ?? monster.facing;
  },
  veer(monster, world) {
    const isDrawnToHero = roll(world, 4) === 0;
    if (isDrawnToHero) aimAtHero(monster, world);
    else monster.bearing = COMPASS[roll(world, COMPASS.length)] ?? monster.bearing;
  },
  shootArrow(monster, world) {
    shoot(world, 'arrow', monster, WAYS[monster.facing]);
    cue(world, 'twanged', monster);
  },
  throwFeather(monster, world) {
    shoot(world, 'feather', monster, offset(monster, world.hero));
    cue(world, 'twanged', monster);
  },
  dropLoot(monster, world) {
    const { health, fullHealth } = world.hero;
    const luck = roll(world, 100);
    if (luck < DROPS.heart && health < fullHealth) drop(world, 'heart', monster);
    else if (luck >= 100 - DROPS.gem) drop(world, 'gem', monster);
    awardPoints(monster, world);
  },
};

/** All of the bosses' effects but those that create or remove other monsters. */
export const BOSS_EFFECTS: Omit<
  Effects<MonsterCharts['ogre'], Monster, GiseldaWorld>,
  'summonBats' | 'endSpells'
> = {
  aimAtHero,
  blink,
  castFire,
  awardPoints,
  breatheFire(boss, world) {
    fanOut('fire', boss, world);
    cue(world, 'flamed', boss);
  },
  fanFeathers(boss, world) {
    fanOut('feather', boss, world);
    cue(world, 'twanged', boss);
  },
  surface(boss, world) {
    const isOverWater = (box: Box): boolean => touches(world.ground.hero, centredOn(box, [1, 1]));
    if (!teleport(boss, world, isOverWater)) blink(boss, world);
  },
  spitInk(boss, world) {
    shoot(world, 'ink', boss, offset(boss, world.hero));
    cue(world, 'splashed', boss);
  },
  sprayInk(boss, world) {
    const half = roll(world, 2);
    for (const bearing of COMPASS.filter((_, point) => point % 2 === half)) {
      shoot(world, 'ink', boss, bearing);
    }
    cue(world, 'splashed', boss);
  },
  dropEmberOnHero(boss, world) {
    shoot(world, 'ember', world.hero, WAYS.down);
    cue(world, 'crashed', boss);
  },
  scatterRocks(boss, world) {
    for (const bearing of COMPASS.filter((_, point) => point % 2 === 0)) {
      shoot(world, 'rock', boss, bearing);
    }
  },
  dropEmber(boss, world) {
    shoot(world, 'ember', boss, WAYS.down);
    cue(world, 'flamed', boss);
  },
  castHexes(boss, world) {
    const { x, y } = offset(boss, world.hero);
    for (const lean of HEXES) shoot(world, 'hex', boss, { x: x - y * lean, y: y + x * lean });
    cue(world, 'shimmered', boss);
  },
  spinFire(boss, world) {
    const turn = Math.floor(world.tick / SPIN_TICKS);
    const half = COMPASS.length / 2;
    for (const bearing of COMPASS.filter((_, point) => point % half === turn % half)) {
      shoot(world, 'fire', boss, bearing);
    }
    cue(world, 'flamed', boss);
  },
  dropHeart: (boss, world) => drop(world, 'heart', boss),
};
