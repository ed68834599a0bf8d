import { stateOf } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { guard as classicGuard } from './classic/guard';
import { hole as classicHole } from './classic/holes';
import { clock } from './entities/clock';
import { BEHAVIOURS } from './entities/enemies';
import { gift } from './entities/gifts';
import { hole } from './entities/holes';
import { player } from './entities/player';
import { FORMAT } from './format';
import type { Level } from './format/level';
import { startWorld } from './rules/levels';
import { step } from './rules/step';
import { RULES_CHANGES } from './rules/versions';
import { CELL } from './tuning';
import { copyWorld, type RunnerWorld } from './world';

/** Pathfinding grows with the grid, so this many cells count as one entity's work. */
const CELLS_AN_ENTITY = 100;

/** The game without its solver, which a play page has no use for. */
export const playable: Game<Level, RunnerWorld> = {
  about: ABOUT,
  rulesChanges: RULES_CHANGES,
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [player, ...Object.values(BEHAVIOURS), classicGuard, hole, classicHole, gift, clock].map(
    ({ chart }) => chart,
  ),
  // Every win collects all the coins, so medals go by time instead of score.
  terms: ({ campaign }) =>
    campaign
      ? { measure: 'score', mustWin: false, long: true }
      : { measure: 'score', medalMeasure: 'ticks', mustWin: true, long: false },
  start: startWorld,
  step,
  copy: copyWorld,
  status: ({ player: body, levelIndex }) => ({
    lives: player.context(body).lives,
    jumps: 0,
    levelIndex,
    player: {
      x: centreX(body) / CELL,
      y: centreY(body) / CELL,
      state: stateOf(body),
    },
  }),
  population: ({ enemies, holes, gifts, coins, classic }) =>
    1 +
    (classic?.guards.length ?? 0) +
    enemies.length +
    holes.length +
    gifts.length +
    Math.floor(coins.length / CELLS_AN_ENTITY),
};
