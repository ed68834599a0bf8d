import { describe, expect, test } from 'vitest';
import { area, TinyRun, room, stateOf } from './tiny';

describe('walking', () => {
  test.each([
    ['left', [7.5, 7.5]],
    ['right', [17.5, 7.5]],
    ['up', [12.5, 4.5]],
    ['down', [12.5, 10.5]],
  ])('%s goes as far as the wall', (way, end) => {
    expect(new TinyRun(room('... .c. ...')).play(`${way}*60`).at).toEqual(end);
  });

  test('of two directions the later press wins, so he never goes diagonally', () => {
    const run = new TinyRun(room('c... .... ....')).play('right*5');
    const [x] = run.at;
    expect(run.play('right+down*60').at).toEqual([x, 10.5]);
  });

  test('he slides round a corner into a corridor of just his width', () => {
    expect(new TinyRun(room('c.. w.w w.w')).play('right*9 down*60').at).toEqual([12.5, 10.5]);
  });

  test('a doorway that is far off does not draw him', () => {
    expect(new TinyRun(room('c.. ww.')).play('down*60').at).toEqual([7.5, 4.5]);
  });

  test('water stops him, and a false wall does not', () => {
    expect(new TinyRun(room('c.~.')).play('right*90').at[0]).toBe(12.5);
    expect(new TinyRun(room('c.s.')).play('right*90').at[0]).toBe(22.5);
  });
});

describe('crossing', () => {
  const cross = area('wwuuww w....w l.c..r l....r w....w wwddww');
  const plain = cross.replace('c', ' ');

  test.each([
    ['up', '6-5', [12.5, 13.5]],
    ['down', '4-5', [12.5, 4.5]],
    ['right', '5-6', [7.5, 7.5]],
    ['left', '5-4', [22.5, 7.5]],
  ])('%s leads to %s, just inside the opposite edge', (way, name, arrival) => {
    const run = new TinyRun({ '5-5.txt': cross, [`${name}.txt`]: plain });
    run.until(() => stateOf(run.hero) === 'crossing', way);
    const { north, east } = run.world.room.area;
    expect([`${north}-${east}`, run.at]).toEqual([name, arrival]);
    expect(run.until(() => stateOf(run.hero) !== 'crossing')).toBe(32);
  });

  test('he is nudged clear of a wall where he arrives', () => {
    const run = new TinyRun({
      '0-0.txt': area('wuuw wc.w wwww'),
      '1-0.txt': area('wwww ww.w wwdw'),
    });
    run.until(() => stateOf(run.hero) === 'crossing', 'up');
    expect(run.at).toEqual([12.5, 4.5]);
  });

  test('an exit to a missing area is a wall', () => {
    expect(new TinyRun(cross).play('up*90').at).toEqual([12.5, 4.5]);
  });

  test('what was slain or taken is not there on a second visit', () => {
    const run = new TinyRun({
      '0-0.txt': area('wwwww wcg.r wwwww'),
      '0-1.txt': area('wwwwwww l..JwUw wwwwwww'),
    });
    run.until(() => run.world.room.area.east === 1, 'right');
    run.until(() => run.world.monsters.length === 1, 'attack idle*20');
    run.until(() => run.world.room.area.east === 0, 'left');
    expect(run.world.pickups).toEqual([]);
    run.until(() => run.world.room.area.east === 1, 'right');
    expect(run.world.monsters.map(({ kind }) => kind)).toEqual(['ghoul']);
  });
});

describe('the start', () => {
  const open = ['w', ...Array(48).fill(''), 'w'].join('\n');

  test('is column 40, row 30 of the southernmost area', () => {
    const run = new TinyRun({ '3-0.txt': open, '2-7.txt': open });
    expect([run.world.room.area.north, run.at]).toEqual([2, [40.5, 30.5]]);
  });

  test('is the nearest free floor, if that is a wall', () => {
    const walled = [...Array(33).fill('w'.repeat(80)), ''].join('\n');
    expect(new TinyRun(walled).at).toEqual([40.5, 34.5]);
  });
});
