import { stateOf } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { boomerang } from './entities/boomerang';
import { hero } from './entities/hero';
import { music } from './entities/music';
import { pickup } from './entities/pickups';
import { block, door, toggle } from './entities/puzzles';
import { shot } from './entities/shots';
import { FORMAT } from './format';
import type { Dungeon } from './format/dungeon';
import { SPECIES } from './monsters';
import { isWinCertain, startWorld, step } from './rules/step';
import { RULES_CHANGES } from './rules/versions';
import { guideFor } from './solver';
import { copyWorld, type GiseldaWorld } from './world';
import { CELL } from './world/space';

const monsters = Object.values(SPECIES).map(({ behaviour }) => behaviour);

export const giselda: Game<Dungeon, GiseldaWorld> = {
  about: ABOUT,
  rulesChanges: RULES_CHANGES,
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [hero, ...monsters, shot, boomerang, pickup, door, block, toggle, music].map(
    ({ chart }) => chart,
  ),
  terms: () => ({ measure: 'ticks', mustWin: true, long: true }),
  start: startWorld,
  step,
  copy: copyWorld,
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
  isWinCertain,
  population: ({ monsters, shots, pickups, doors, blocks, switches }) =>
    1 +
    monsters.length +
    shots.length +
    pickups.length +
    doors.length +
    blocks.length +
    switches.length,
  guide: guideFor,
};
