import { expect, test } from 'vitest';
import { ofKind, sizeOf, type Element } from '@/lib/games/windows/format/level';
import { PLAYER, TRAVEL } from '@/lib/games/windows/tuning';
import { shippedLevels } from '@/tests/support/shipped';
import { Desk } from './desk';

const levels = (await shippedLevels('windows')).filter(({ course }) => !course.campaign);

/** A jump to the right, and then after `late` ticks a pull on the window. */
const leap = (late: number, pull: string, ticks = 40): string =>
  `right+jump*${late} right+drag(${pull})*${ticks}`;

/** A jump on the spot, a swing of the floor, and a pull back down. */
const launch = (late: number): string => `jump*${late} drag(0,-6)*14 drag(0,6)*20`;

/** Some of a level's hint, and the inputs of one who does as it says. */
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
    'flick the window left',
    (late) => `${launch(late)} right*90 jump*${late} drag(-6,0)*12 drag(6,0)*50 idle*40 left*200`,
  ],
  [
    '10-free-fall',
    'once you are below the wall',
    (late) => `drag(6,0)*20 right*${148 + late} right+drag(-6,0)*40`,
  ],
  [
    '11-the-lighthouse',
    'pull straight down',
    (late) =>
      `right*45 ${launch(late)} right*55 idle*40 drag(6,-6)*30 right*28 ${leap(late, '-6,6')} right*40 ` +
      `drag(0,-6)*30 ${leap(late, '0,6', 50)} drag(0,-6)*30 ${leap(late, '0,6', 20)} idle*60`,
  ],
  [
    '12-safe-mode',
    'Give it a flick',
    (late) =>
      `drag(6,0)*20 right*48 ${leap(late, '-6,0')} idle*30 drag(6,0)*14 right*105 ${launch(late)} ` +
      `right*55 idle*40 drag(6,0)*30 right*74 ${leap(late, '-6,0', 20)} right*15 idle*60 drag(6,0)*10 ` +
      `right*${52 - 2 * late} jump*${late} drag(6,0)*10 right+drag(-6,0)*70 ` +
      `right*200 right+drag(0,-6)*30 ${leap(late, '0,6')}`,
  ],
];

test.each(LESSONS)('%s is won at par by doing as its hint says', (id, words, inputs) => {
  const { course, files } = levels.find((level) => level.id === id)!;
  const { hint, par } = course.levels[0].level;
  expect(hint).toContain(words);
  for (const late of [1, 4, 8, 12]) {
    const { world } = new Desk(files).play(`idle*6 ${inputs(late)} right*200`);
    expect(world, `${late} ticks late`).toMatchObject({ outcome: 'won', jumps: par });
  }
});

test.each(levels)(
  '$id has a hint, one line of text at most, and no embedded image',
  ({ course }) => {
    const { elements, hint, images } = course.levels[0].level;
    const lines = ofKind(elements, 'text').map(({ content }) => content);
    expect(lines.length).toBeLessThanOrEqual(1);
    expect(lines.join('').length).toBeLessThanOrEqual(60);
    expect([hint !== '', images.size]).toEqual([true, 0]);
  },
);

test.each(levels)('$id begins with its words clear of the dotted box', ({ course }) => {
  const elements: Element[] = course.levels[0].level.elements;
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
