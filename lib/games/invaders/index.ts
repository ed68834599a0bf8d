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
import { step } from './rules/step';
import { isLastLevelCleared, startWorld } from './rules/waves';
import { guideFor } from './solver';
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
];

export const invaders: Game<Level, InvadersWorld> = {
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
  isWinCertain: isLastLevelCleared,
  population: ({ invaders: { length }, shots }) => length + shots.length + 1,
  guide: (course) => guideFor(invaders, course),
};
