import { stateOf, type Driver } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { hero } from './rules/hero';
import { mirror } from './entities/mirrors';
import { music } from './rules/music';
import { orb, pegs } from './entities/pegs';
import { person } from './entities/people';
import { pickup } from './entities/pickups';
import { block, door, toggle } from './entities/puzzles';
import { shot } from './entities/shots';
import { FORMAT } from './format';
import type { Dungeon } from './level/dungeon';
import { bomb } from './items/bombs';
import { boomerang } from './items/boomerang';
import { arrow } from './items/bow';
import { hook } from './items/grapple';
import { flame } from './items/lantern';
import { SPECIES } from './monsters';
import { startWorld, step } from './rules/step';
import { isWinCertain } from './rules/victory';
import { RULES_CHANGES } from './rules/versions';
import { copyWorld, listsIn, type GiseldaWorld } from './world';
import { itemsIn } from './world/dungeon-map';
import { Ground } from './world/ground';
import { fixedPartsOf } from './world/realm';
import { CELL } from './level/space';

const monsters = Object.values(SPECIES).map(({ behaviour }) => behaviour);
const items = [boomerang, bomb, arrow, hook, flame];
const fixtures = [pickup, door, block, toggle, orb, pegs, mirror, person];

const behaviours = [hero, ...monsters, shot, ...items, ...fixtures, music] as Driver[];

/** Swap does nothing where the hero can never have two items. */
function unusedButtons({ levels }: Course<Dungeon>): string[] {
  const found = levels.flatMap(({ level }) => itemsIn(level));
  return new Set(found).size < 2 ? ['swap'] : [];
}

/** The game without its solver and its review, which a play page has no use for. */
export const playable: Game<Dungeon, GiseldaWorld> = {
  about: ABOUT,
  rulesChanges: RULES_CHANGES,
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: behaviours.map(({ chart }) => chart),
  terms: () => ({ measure: 'ticks', mustWin: true, long: true }),
  start: startWorld,
  step,
  copy: copyWorld,
  checkpoints: {
    version: 1,
    behaviours,
    classes: [Ground],
    sharedBy: ({ course }) => fixedPartsOf(course),
  },
  status: ({ hero: body, levelIndex }) => ({
    lives: hero.context(body).lives,
    jumps: 0,
    levelIndex,
    player: {
      x: centreX(body) / CELL,
      y: centreY(body) / CELL,
      state: stateOf(body),
    },
  }),
  areaOf: ({ room: { area } }) => ({ x: area.east, y: 0 - area.north }),
  isWinCertain,
  unusedButtons,
  population: (world) => listsIn(world).reduce((sum, { length }) => sum + length, 1),
};
