import { stateOf } from '@/lib/engine/behaviour';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { cannon } from './entities/cannon';
import { explosion } from './entities/explosions';
import { FORMAT } from './format';
import { guideFor } from './solver';
import { horde } from './entities/horde';
import { BEHAVIOURS } from './entities/invaders';
import { mothership } from './entities/mothership';
import { saucer } from './entities/saucer';
import { shot } from './entities/shots';
import type { Level } from './format/level';
import { step } from './rules/step';
import { tally } from './entities/tally';
import { startWorld } from './rules/waves';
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
  rules: 1,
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
    stage: levelIndex,
    player: {
      x: body.x + body.width / 2,
      y: body.y + body.height / 2,
      state: stateOf(body),
    },
  }),
  population: ({ invaders: { length }, shots }) => length + shots.length + 1,
  guide: (course) => guideFor(invaders, course),
};
