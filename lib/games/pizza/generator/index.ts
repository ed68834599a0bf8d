/** Generates Pizza Rush maps. */

import { repeated, timeMarks, type Design, type LevelGenerator } from '@/lib/engine/generator';
import { RIGHT, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { pick, type RandomState } from '@/lib/engine/random';
import { ATTACK, DASH, JUMP } from '../buttons';
import type { PizzaMap } from '../level/map';
import { tryAsPerson } from './person';
import { planMap, type Plan } from './plan';
import type { Route } from './route';
import { sceneryOf } from './scenery';
import { solveMap } from './solution';
import { writeGrid } from './tiles';

const TRIES = 3;
const BLIND_TICKS = 90 * TICKS_PER_SECOND;

/** A route in the rows of the finished grid. */
function lowered(route: Route, rows: number): Route {
  const lower = <At extends { row: number }>(at: At): At => ({ ...at, row: at.row + rows });
  return route.map((step) => ({
    ...step,
    from: lower(step.from),
    to: lower(step.to),
    via: step.via?.map(lower),
    lift: step.lift && lower(step.lift),
  }));
}

export function designOf(plan: Plan, dice: RandomState): Design<PizzaMap> {
  const { setting, ideas } = plan;
  const { rows, origin } = sceneryOf(plan, dice);
  const route = lowered(plan.map.route, origin);
  const [first, second] = ideas;
  const moves = new Set(ideas.flatMap((idea) => idea.moves ?? []));
  const header = [
    `name:       ${pick(dice, setting.places)} ${pick(dice, first.nouns)}`,
    `about:      First ${first.task}, then ${second.task}.`,
    `tileset:    ${setting.tileset}`,
    `moves:      ${[...moves].join(', ') || 'none'}`,
    `spawn:      (3, ${origin - 1})`,
  ];
  const grid = writeGrid(rows);
  return {
    write(marks) {
      const medals = marks ? [`medals:     ${marks.join(' ')}`] : [];
      return { 'map.txt': [...header, ...medals, '', ...grid, ''].join('\n') };
    },
    solve: (course) => solveMap(course, route),
    playAsPerson: (course, _, luck) =>
      Array.from({ length: TRIES }, () => tryAsPerson(course, route, luck)),
  };
}

/** Holding right, and hopping in a rhythm. */
function* blindPlays(): Generator<Hold[]> {
  for (const hop of [JUMP, JUMP | ATTACK | DASH]) {
    for (const ticks of [8, 18, 30]) {
      const pattern = [
        { input: RIGHT | hop, ticks },
        { input: RIGHT, ticks: 6 },
      ];
      yield repeated(pattern, BLIND_TICKS);
    }
  }
}

export const generator: LevelGenerator<PizzaMap> = {
  design: (dice, difficulty) => designOf(planMap(dice, difficulty), dice),
  blindPlays,
  marksFrom: timeMarks,
};
