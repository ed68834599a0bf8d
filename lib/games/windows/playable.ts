import { stateOf } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { crate } from './entities/crate';
import { popUp } from './entities/pop-up';
import { floorSwitch, gate } from './entities/wiring';
import { hasSurface, isResizable, layoutOf } from './format/layout';
import { player } from './entities/player';
import { deskWindow } from './entities/window';
import { FORMAT } from './format';
import type { Level } from './format/level';
import { startWorld, step } from './rules/step';
import { SUB } from './tuning';
import { copyWorld, type WindowsWorld } from './world';

/** A box costs a tick about this much less than a moving entity does. */
const BOXES_AN_ENTITY = 20;

/** Each body, switch and pop-up is tested against every solid. Moving terrain is made anew each tick. */
function population({ layout, terrain, crates, switches, gates, popUps }: WindowsWorld): number {
  const movers = crates.length + switches.length + gates.length + popUps.length;
  const passes = terrain === layout.solids ? 1 + crates.length : 4 * (1 + movers);
  const boxes = terrain.length + layout.spikes.length;
  return 2 + movers + Math.floor((boxes * passes) / BOXES_AN_ENTITY);
}

function unusedButtons({ levels }: Course<Level>): string[] {
  const layouts = levels.map(({ level }) => layoutOf(level));
  const canCling = layouts.some((layout) => hasSurface(layout, 'sticky'));
  return [...(canCling ? [] : ['up', 'down']), ...(layouts.some(isResizable) ? [] : ['resize'])];
}

/** The game without its solver, which a play page has no use for. */
export const playable: Game<Level, WindowsWorld> = {
  about: ABOUT,
  rulesChanges: [],
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [player, deskWindow, crate, floorSwitch, gate, popUp].map(({ chart }) => chart),
  terms: ({ campaign }) => ({
    measure: 'jumps',
    mustWin: true,
    long: campaign,
    restartsAtOnce: true,
  }),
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
  unusedButtons,
  population,
};
