import { stateOf } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { player } from './entities/player';
import { deskWindow } from './entities/window';
import { FORMAT } from './format';
import type { Level } from './format/level';
import { startWorld, step } from './rules/step';
import { guideFor } from './solver';
import { SUB } from './tuning';
import { copyWorld, type WindowsWorld } from './world';

/** A box costs a tick about this much less than a moving entity does. */
const BOXES_AN_ENTITY = 20;

export const windows: Game<Level, WindowsWorld> = {
  about: ABOUT,
  rulesChanges: [],
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [player.chart, deskWindow.chart],
  terms: ({ campaign }) => ({ measure: 'jumps', mustWin: true, long: campaign }),
  start: startWorld,
  step,
  copy: copyWorld,
  status: ({ player: body, levelIndex, jumps, course, outcome }) => ({
    lives: course.campaign ? null : Number(outcome !== 'lost'),
    jumps,
    levelIndex,
    player: {
      x: centreX(body) / SUB,
      y: centreY(body) / SUB,
      state: stateOf(body),
    },
  }),
  population: ({ layout }) => 2 + Math.floor(layout.solids.length / BOXES_AN_ENTITY),
  guide: guideFor,
};
