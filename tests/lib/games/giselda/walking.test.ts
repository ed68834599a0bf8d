import { describe, expect, test } from 'vitest';
import { area, Quest, room, stateOf } from './quest';

describe('walking', () => {
  test.each([
    ['left', [7.5, 7.5]],
    ['right', [17.5, 7.5]],
    ['up', [12.5, 4.5]],
    ['down', [12.5, 10.5]],
  ])('%s goes as far as the wall', (way, end) => {
    expect(new Quest(room('... .c. ...')).play(`${way}*60`).at).toEqual(end);
  });

  test('of two directions the later press wins, so he never goes diagonally', () => {
    const quest = new Quest(room('c... .... ....')).play('right*5');
    const [x] = quest.at;
    expect(quest.play('right+down*60').at).toEqual([x, 10.5]);
  });

  test('he slides round a corner into a corridor of just his width', () => {
    expect(new Quest(room('c.. w.w w.w')).play('right*9 down*60').at).toEqual([12.5, 10.5]);
  });

  test('a doorway that is far off does not draw him', () => {
    expect(new Quest(room('c.. ww.')).play('down*60').at).toEqual([7.5, 4.5]);
  });

  test('water stops him, and a false wall does not', () => {
    expect(new Quest(room('c.~.')).play('right*90').at[0]).toBe(12.5);
    expect(new Quest(room('c.s.')).play('right*90').at[0]).toBe(22.5);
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
    const quest = new Quest({ '5-5.txt': cross, [`${name}.txt`]: plain });
    quest.until(() => stateOf(quest.hero) === 'crossing', way);
    const { north, east } = quest.world.room.area;
    expect([`${north}-${east}`, quest.at]).toEqual([name, arrival]);
    expect(quest.until(() => stateOf(quest.hero) !== 'crossing')).toBe(32);
  });

  test('he is nudged clear of a wall where he arrives', () => {
    const quest = new Quest({
      '0-0.txt': area('wuuw wc.w wwww'),
      '1-0.txt': area('wwww ww.w wwdw'),
    });
    quest.until(() => stateOf(quest.hero) === 'crossing', 'up');
    expect(quest.at).toEqual([12.5, 4.5]);
  });

  test('an exit to a missing area is a wall', () => {
    expect(new Quest(cross).play('up*90').at).toEqual([12.5, 4.5]);
  });

  test('what was slain or taken is not there on a second visit', () => {
    const quest = new Quest({
      '0-0.txt': area('wwwww wcg.r wwwww'),
      '0-1.txt': area('wwwwwww l..JwUw wwwwwww'),
    });
    quest.until(() => quest.world.room.area.east === 1, 'right');
    quest.until(() => quest.world.monsters.length === 1, 'attack idle*20');
    quest.until(() => quest.world.room.area.east === 0, 'left');
    expect(quest.world.pickups).toEqual([]);
    quest.until(() => quest.world.room.area.east === 1, 'right');
    expect(quest.world.monsters.map(({ kind }) => kind)).toEqual(['ghoul']);
  });
});

describe('the start', () => {
  const open = ['w', ...Array(48).fill(''), 'w'].join('\n');

  test('is column 40, row 30 of the southernmost area', () => {
    const quest = new Quest({ '3-0.txt': open, '2-7.txt': open });
    expect([quest.world.room.area.north, quest.at]).toEqual([2, [40.5, 30.5]]);
  });

  test('is the nearest free floor, if that is a wall', () => {
    const walled = [...Array(33).fill('w'.repeat(80)), ''].join('\n');
    expect(new Quest(walled).at).toEqual([40.5, 34.5]);
  });
});
