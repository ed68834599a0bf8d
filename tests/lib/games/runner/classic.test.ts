/** The classic rules, version 2. Each test is a rule of docs/runner-classic-rules.md. */

import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { readCourse } from '@/lib/engine/course';
import { runner } from '@/lib/games/runner';
import { classic, classicText, levelText, stepped } from './vault';

const at = ({ column, row }) => [column, row];
const runnerAt = (vault) => at(vault.world.classic.runner);
const guardOf = (vault, place = 0) => vault.world.classic.guards[place];
const isDead = (vault) => vault.state === 'dying';

/** How many steps of the rules pass until something is so. */
function stepsUntil(vault, isSo, input = 'idle') {
  const before = vault.world.classic.steps;
  vault.until(isSo, input);
  return vault.world.classic.steps - before;
}

/** Replaces the random draws. */
const drawing = (vault, draws) => (
  Object.assign(vault.world, { draws: { ...vault.world.draws, ...draws } }),
  vault
);

describe('the runner', () => {
  test('takes 23 steps a second, and five to a cell', () => {
    const vault = stepped(`&${'.'.repeat(11)}$ ${'@'.repeat(13)}`).play('right*120');
    expect([vault.world.classic.steps, vault.world.classic.runner]).toEqual([
      46,
      { column: 9, row: 0, dx: 8, dy: 0 },
    ]);
  });

  test('is drawn moving on every tick, between steps too', () => {
    const seen = [];
    stepped('&.....$ @@@@@@@').play('right*40', ({ world }) => seen.push(world.player.x));
    expect(new Set(seen).size).toBeGreaterThanOrEqual(38);
  });

  test('cannot steer in a fall, stops on a pole, and lets go of it with down', () => {
    const vault = stepped('&..$ @.@@ .... .-.. .... @@@@').play('right*30');
    expect(runnerAt(vault)[0]).toBe(1);
    expect([runnerAt(vault.play('idle*60')), vault.state]).toEqual([[1, 3], 'hanging']);
    expect(runnerAt(vault.play('down*40'))).toEqual([1, 4]);
  });

  test('falls through a false brick, which blocks him from the side', () => {
    expect(runnerAt(stepped('&..$ @X@@ .... @@@@').play('right*14 idle*60'))).toEqual([1, 2]);
    expect(runnerAt(stepped('&X.$ @@@@').play('right*60'))).toEqual([0, 0]);
  });

  test('wins on the top row, by the ladder that the last gold brings out', () => {
    const vault = stepped('..S &$S @@@').play('right*40');
    expect([vault.world.coinsLeft, vault.world.outcome]).toEqual([0, 'playing']);
    expect(vault.play('up*30').world.outcome).toBe('won');
  });

  test('wins a corpus level, which has no hidden ladders, on its last gold', () => {
    const text = levelText('... MG. BBB', { symbols: 'corpus' });
    expect(readCourse(runner, { text }).levels[0].level.exit).toBe('last-gold');
    expect(stepped('... &$. @@@', { exit: 'last-gold' }).play('right*20').world.outcome).toBe(
      'won',
    );
  });

  test("crosses a free guard's head, which version 1 did not allow", () => {
    const level = '..... &...$ @@0@@ @@@@@';
    expect(stepped(level).play('right*70').world.coinsLeft).toBe(0);
    expect(classic(level).play('right*70').world.coinsLeft).toBe(1);
  });

  test('rides a falling guard, and steps off his head', () => {
    const vault = stepped('@&@@ @0@@ @.@@ @.@@ @..$ @.@@ @.@@ @.@@ @@@@').play('idle');
    vault.until((each) => each.world.coinsLeft === 0, 'right');
    expect(vault.lives).toBe(3);
  });
});

describe('digging', () => {
  test('holds the runner for 12 steps, and the hole closes after 197', () => {
    const vault = stepped('.&..@$ @@#@@@ @@@@@@').play('dig-right');
    expect(stepsUntil(vault, ({ world }) => world.classic.runner.dx < 0, 'left')).toBe(12);
    vault.until(({ world }) => world.classic.holes.length === 0);
    expect(vault.world.classic.steps - 1).toBe(197);
  });

  test.each([
    ['gold', '&$ @#'],
    ['a ladder', '&H$ @#@'],
    ['a pole', '&-$ @#@'],
  ])('is refused under %s', (_, level) => {
    expect(stepped(level).play('dig-right*6').world.classic.holes).toEqual([]);
  });

  test('works from a ladder', () => {
    expect(stepped('&.$ H#@ H@@').play('dig-right*6').world.classic.holes.map(at)).toEqual([
      [1, 1],
    ]);
  });

  test('that is pressed during another is made next', () => {
    const vault = stepped('.&.@$ #@#@@').play('dig-right*6 dig-left*2 idle*60');
    expect(vault.world.classic.holes.map(at)).toEqual([
      [2, 1],
      [0, 1],
    ]);
  });

  test('is undone by a guard who steps onto the brick early', () => {
    const vault = stepped('&.0@$ @#@@@', {}, { invincible: true }).play('dig-right*6 idle*30');
    expect([vault.world.classic.holes, guardOf(vault).row]).toEqual([[], 0]);
  });

  test('kills a runner whom the hole closes on', () => {
    const vault = stepped('&.@$ @#@@ @@@@').play('dig-right*6 right*60');
    vault.until(isDead);
    expect(vault.world.classic.steps).toBe(198);
  });

  test.each([300, 400])('buries a guard whom an invincible runner joins after %i ticks', (wait) => {
    const vault = stepped(`&${'.'.repeat(16)}0$ @#${'@'.repeat(17)}`, {}, { invincible: true });
    vault.play(`dig-right*6 idle*${wait} right*14`);
    vault.until(() => vault.world.classic.steps === 197);
    expect([runnerAt(vault), at(guardOf(vault))]).toEqual([
      [1, 1],
      [1, 1],
    ]);
    vault.until(() => vault.world.classic.holes.length === 0);
    expect(is(guardOf(vault), 'reborn')).toBe(true);
  });
});

describe('guards', () => {
  const FLOOR = '@'.repeat(40);

  test.each([
    [1, 20],
    [2, 15],
    [5, 12],
  ])('share their moves: with %i, one makes %i in 30 steps', (count, moves) => {
    const row = `&${'.'.repeat(20)}${'0..'.repeat(count)}`.padEnd(39, '.');
    const vault = stepped(`${row}$ ${FLOOR}`);
    vault.until(({ world }) => world.classic.steps === 30);
    const { column, dx } = guardOf(vault);
    expect(((21 - column) * 40 - dx) / 8).toBe(moves);
  });

  test('are the last five of a level that has more, with a warning', () => {
    const level = '&@0000000$ @@@@@@@@@@';
    expect(stepped(level).world.classic.guards.map(({ column }) => column)).toEqual([
      4, 5, 6, 7, 8,
    ]);
    expect(runner.format.read({ name: 'a', text: classicText(level) }, []).warnings).toMatchObject([
      { message: expect.stringContaining('last 5') },
    ]);
  });

  test('come along the row toward a runner behind a wall, but not across a gap', () => {
    expect(at(guardOf(stepped('&@...0.@$ @@@@@@@@@').play('idle*120')))).toEqual([2, 0]);
    expect(at(guardOf(stepped('&.@..0.@$ @.@@@@@@@ @@@@@@@@@').play('idle*120')))).toEqual([5, 0]);
  });

  test('stand still with no way up or down', () => {
    expect(at(guardOf(stepped('&..$ @@@@ ..0. @@@@').play('idle*120')))).toEqual([2, 2]);
  });

  test("take the ladder that ends on the runner's row before a nearer one that does not", () => {
    const vault = stepped('.......$ ......@@ &@...H.. @@@@@H@@ .H0..H.. @@@@@@@@');
    vault.until((each) => guardOf(each).row === 2);
    expect(guardOf(vault).column).toBe(5);
  });

  test('prefer any row above the runner to one below him', () => {
    const vault = stepped('$.... @@@@H &@..H @.0.H @.@@@ @.@@@ @@@@@');
    vault.until((each) => guardOf(each).row !== 3);
    expect(guardOf(vault).column).toBe(4);
  });

  test('are trapped in a hole for 66 steps, and are a floor meanwhile', () => {
    const vault = stepped('&.....0$ @#@@@@@@').play('dig-right*6');
    vault.until((each) => is(guardOf(each), 'held'));
    const crossing = Object.assign(Object.create(vault), { world: runner.copy(vault.world) });
    expect(runnerAt(crossing.play('right*40'))).toEqual([3, 0]);
    expect(stepsUntil(vault, (each) => !is(guardOf(each), 'held'))).toBe(66);
  });

  test('are buried by a closing hole, and reborn where the draw says', () => {
    const vault = drawing(
      stepped(`..@${'@'.repeat(23)} $.@&${'.'.repeat(21)}0 @@@@#${'@'.repeat(21)}`),
      {
        rebirthCell: () => ({ column: 1, row: 1 }),
      },
    ).play('dig-right*6');
    vault.until((each) => is(guardOf(each), 'reborn'));
    expect([at(guardOf(vault)), vault.world.score]).toEqual([[1, 1], 150]);
  });

  test('are reborn in a free cell of the second row', () => {
    const vault = stepped(
      `$${'@'.repeat(25)} @.${'@'.repeat(24)} @@@&${'.'.repeat(21)}0 @@@@#${'@'.repeat(21)}`,
    );
    vault.play('dig-right*6').until((each) => is(guardOf(each), 'reborn'));
    expect(at(guardOf(vault))).toEqual([1, 1]);
  });
});

describe('gold that a guard takes', () => {
  test('is put down after the drawn number of cells, and stays there', () => {
    const vault = drawing(stepped('&@..........$0 @@@@@@@@@@@@@@'), { carryCells: () => 4 });
    expect(vault.play('idle*60').coins).toEqual([]);
    expect(vault.play('idle*400').coins).toEqual([[9, 0]]);
  });

  test('is left above the hole that traps him, even far below its ledge', () => {
    const vault = stepped('....$0 ...@@@ &..... @#@@@@').play('dig-right*6');
    vault.until((each) => is(guardOf(each), 'held'));
    expect(vault.coins).toEqual([[1, 2]]);
  });

  test('is lost, and no longer needed, if the cell above the hole is not empty', () => {
    const vault = stepped('&S...$0 @#@@@@@').play('dig-right*6');
    vault.until((each) => is(guardOf(each), 'held') || each.world.outcome === 'won');
    expect([vault.coins, vault.world.coinsLeft]).toEqual([[], 0]);
  });
});
