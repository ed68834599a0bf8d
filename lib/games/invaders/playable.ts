import { stateOf } from '@/lib/engine/behaviour';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { cannon } from './entities/cannon';
import { explosion } from './entities/explosions';
import { horde } from './entities/horde';
import { BEHAVIOURS } from './entities/invaders';
import { mothership } from './entities/mothership';
import { saucer } from './entities/saucer';
import { shot } from './entities/shots';
import { tally } from './entities/tally';
import { FORMAT } from './format';
import type { Level } from './format/level';
import { BOSSES } from './raid/boss';
import { chain } from './raid/chain';
import { gun } from './raid/gun';
import { part } from './raid/parts';
import { RAIDER_BEHAVIOURS } from './raid/raiders';
import { step } from './rules/step';
import { isLastLevelCleared, startWorld } from './rules/waves';
import { copyWorld, type InvadersWorld } from './world';

const ALL_BEHAVIOURS = [
  cannon,
  horde,
  ...Object.values(BEHAVIOURS),
  saucer,
  mothership,
  shot,
  explosion,
  tally,
  gun,
  chain,
  ...Object.values(RAIDER_BEHAVIOURS),
  ...Object.values(BOSSES),
  part,
];

/** The game without its solver, which a play page has no use for. */
export const playable: Game<Level, InvadersWorld> = {
  about: ABOUT,
  rulesChanges: [],
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [...new Set(ALL_BEHAVIOURS.map(({ chart }) => chart))],
  terms: ({ campaign, levels: [{ level }] }) => ({
    measure: 'score',
    mustWin: false,
    long: campaign || level.endless,
  }),
  start: startWorld,
  step,
  copy: copyWorld,
  status: ({ cannon: body, levelIndex }) => ({
    lives: cannon.context(body).lives,
    jumps: 0,
    levelIndex,
    player: {
      x: body.x + body.width / 2,
      y: body.y + body.height / 2,
      state: stateOf(body),
    },
  }),
  areaOf: ({ raid }) => ({ x: (raid?.wave ?? 1) - 1, y: 0 }),
  isWinCertain: isLastLevelCleared,
  unusedButtons: ({ levels }) =>
    levels.some(({ level }) => level.weapons.length > 0) ? [] : ['weapon'],
  population: ({ invaders: { length }, shots, raid }) =>
    length + shots.length + 1 + (raid ? raid.raiders.length + raid.parts.length : 0),
};
