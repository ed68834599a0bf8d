import { expect, test } from 'vitest';
import { sizeOf, type Element } from '@/lib/games/windows/level';
import { PLAYER, TRAVEL } from '@/lib/games/windows/tuning';
import { shippedLevels } from '@/tests/support/shipped';
import { Desk } from './desk';

const levels = (await shippedLevels('windows')).slice(0, -1);

/** A jump to the right, and then after `late` ticks a pull on the window. */
const leap = (late: number, pull: string, ticks = 40): string =>
  `right+jump*${late} right+drag(${pull})*${ticks}`;

/** Some of a level's words, and the inputs of one who does as it says. */
const LESSONS: [id: string, words: string, inputs: (late: number) => string][] = [
  [
    '02-drag-and-drop',
    'Keep running, and move the window left',
    (late) => `right*96 ${leap(late, '-6,0')}`,
  ],
  ['03-elbow-room', 'Jump from the edge', (late) => `drag(6,0)*20 right*90 ${leap(late, '-6,0')}`],
  [
    '04-top-shelf',
    'running jump, and pull it down',
    (late) => `drag(0,-6)*20 right*140 ${leap(late, '0,6')}`,
  ],
  [
    '05-batter-up',
    'move the window up fast',
    (late) => `right*140 ${leap(late, '0,-6', 16)} right+drag(0,6)*30`,
  ],
  [
    '06-honey-steps',
    'pull it down and left',
    (late) =>
      `drag(6,-6)*20 right*45 ${leap(late, '-6,6')} idle*30 drag(6,-6)*40 right*15 ${leap(late, '-6,6')}`,
  ],
  [
    '07-wallflower',
    'pull it down again',
    (late) => `right*135 ${leap(late, '0,6', 50)} right+drag(0,-6)*30 ${leap(late, '0,6')}`,
  ],
  [
    '08-pinball',
    'most of the way right',
    (late) => `drag(6,0)*9 jump*${late} drag(6,0)*14 drag(-6,0)*40`,
  ],
  [
    '10-free-fall',
    'once you are below the wall',
    (late) => `drag(6,0)*20 right*${148 + late} right+drag(-6,0)*40`,
  ],
];

test.each(LESSONS)('%s is won at par by doing as it says', (id, words, inputs) => {
  const { course, files } = levels.find((level) => level.id === id)!;
  const { elements, par } = course.stages[0].level;
  expect(elements).toContainEqual(
    expect.objectContaining({ content: expect.stringContaining(words) }),
  );
  for (const late of [1, 4, 8]) {
    const { world } = new Desk(files).play(`idle*6 ${inputs(late)} right*200`);
    expect(world, `${late} ticks late`).toMatchObject({ outcome: 'won', jumps: par });
  }
});

test.each(levels)('$id begins with its words clear of the dotted box', ({ course }) => {
  const elements: Element[] = course.stages[0].level.elements;
  const spawn = elements.find(({ kind }) => kind === 'spawn')!;
  const crossed = elements.filter((element) => {
    const { x, y, width, height } = sizeOf(element);
    return (
      element.kind === 'text' &&
      Math.abs(x - spawn.x) < TRAVEL.x + (PLAYER.width + width) / 2 &&
      Math.abs(y - spawn.y) < TRAVEL.y + (PLAYER.height + height) / 2
    );
  });
  expect(crossed).toEqual([]);
});
