/** For a level with pins, crates, a frame or pop-ups, whose route may lead away from the exit. */

import { is } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { drag, IDLE, LEFT, RIGHT, type Input } from '@/lib/engine/input';
import { JUMP, RESIZE } from '../buttons';
import type { Level } from '../format/level';
import { DRAG_CAP, SUB } from '../tuning';
import type { Crate, WindowsWorld } from '../world';
import { isResizable } from '../format/layout';

const PULLS = [-DRAG_CAP, 0, DRAG_CAP];
const DRAGS = PULLS.flatMap((dx) => PULLS.map((dy) => drag(dx, dy)));
const RESIZES = DRAGS.filter((pull) => pull !== IDLE).map((pull) => pull | RESIZE);
const withWalks = (inputs: Input[]): Input[] =>
  [IDLE, LEFT, RIGHT].flatMap((way) => inputs.map((input) => way | input));
const times = (count: number, inputs: Input[]): Input[] =>
  Array<Input[]>(count).fill(inputs).flat();

/** Moves are drawn at random, so one that is listed more often is tried more often. */
const IN_THE_AIR = withWalks([...DRAGS, IDLE, IDLE, IDLE]);
const ON_THE_GROUND = [
  ...times(10, [LEFT, RIGHT]),
  ...times(2, DRAGS),
  ...withWalks(DRAGS),
  ...withWalks([...DRAGS, IDLE, IDLE, IDLE].map((pull) => pull | JUMP)),
];
const MOVES = {
  fixed: { air: IN_THE_AIR, ground: ON_THE_GROUND },
  resizable: {
    air: [...IN_THE_AIR, ...RESIZES],
    ground: [...ON_THE_GROUND, ...times(3, RESIZES)],
  },
};

/** In trips: how many more are made from a place for each jump that it saves, or level that it gains. */
const HEAD_STARTS = { jump: 2, level: 100_000 };

/** The square of some size, in level pixels, that a body is in. */
const cellOf = ({ x, y }: Box, size: number): string =>
  `${Math.floor(x / SUB / size)},${Math.floor(y / SUB / size)}`;

const windowOf = ({ window: { x, y, width, height } }: WindowsWorld, grain: number): string =>
  [x, y, width, height].map((pixels) => Math.round(pixels / grain)).join();

/** A sliding crate is a moment to act in, so it is told apart more coarsely, and by its way. */
const crateOf = (crate: Crate, size: number): string =>
  is(crate, 'sliding') ? `${cellOf(crate, 3 * size)}>${crate.way}` : cellOf(crate, size);

const cratesOf = ({ crates }: WindowsWorld, size: number): string =>
  crates.map((crate) => crateOf(crate, size)).join(' ');

const stageOf = ({ levelIndex, switches }: WindowsWorld): string =>
  `${levelIndex} ${switches.map((each) => Number(is(each, 'on'))).join('')}`;

export function puzzleGuide(course: Course<Level>): Guide<WindowsWorld> {
  return {
    search: 'survey',
    moves: ({ player, layout }) =>
      MOVES[isResizable(layout) ? 'resizable' : 'fixed'][is(player, 'riding') ? 'ground' : 'air'],
    estimate({ player, levelIndex, jumps }) {
      if (is(player, 'out')) return Infinity;
      return (course.levels.length - 1 - levelIndex) * HEAD_STARTS.level + jumps * HEAD_STARTS.jump;
    },
    isRestingPlace: ({ player, crates }) =>
      is(player, 'riding') && crates.every((crate) => is(crate, 'grounded')),
    key: (world) =>
      `${stageOf(world)} ${cellOf(world.player, 16)} ${windowOf(world, 40)} ${cratesOf(world, 16)}`,
    place: (world) => `${stageOf(world)} ${world.jumps} player ${cellOf(world.player, 40)}`,
    aspects: (world) => [
      `${stageOf(world)} ${world.jumps} window ${cellOf(world.player, 120)} ${windowOf(world, 160)}`,
      `${stageOf(world)} crates ${cratesOf(world, 64)}`,
    ],
  };
}
