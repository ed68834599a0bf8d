import { centreX, centreY } from '@/lib/engine/collision';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { deskWindow } from './desk';
import { FORMAT } from './format';
import { guideFor } from './guide';
import type { Level } from './level';
import { player } from './player';
import { startWorld, step } from './step';
import { SUB } from './tuning';
import { copyWorld, type WindowsWorld } from './world';

/** A box costs a tick about this much less than a moving entity does. */
const BOXES_AN_ENTITY = 20;

export const windows: Game<Level, WindowsWorld> = {
  about: ABOUT,
  rules: 1,
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [player.chart, deskWindow.chart],
  terms: ({ campaign }) => ({ measure: 'jumps', mustWin: true, long: campaign }),
  start: startWorld,
  step,
  copy: copyWorld,
  status: ({ player: body, stage, jumps, course, outcome }) => ({
    lives: course.campaign ? null : Number(outcome !== 'lost'),
    jumps,
    stage,
    player: { x: centreX(body) / SUB, y: centreY(body) / SUB, state: body.mind.mode.state },
  }),
  population: ({ layout }) => 2 + Math.floor(layout.solids.length / BOXES_AN_ENTITY),
  guide: guideFor,
};
