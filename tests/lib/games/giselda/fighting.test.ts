import { describe, expect, test } from 'vitest';
import { overlaps } from '@/lib/engine/collision';
import { touchesFigure } from '@/lib/games/giselda/monsters/figures';
import { CELL } from '@/lib/games/giselda/world/space';
import { bladeAt, swingOf } from '@/lib/games/giselda/entities/sword';
import { Quest, room, stateOf } from './quest';

describe('the sword', () => {
  const bladesOf = (quest) =>
    Array.from({ length: 16 }, (_, tick) =>
      bladeAt(quest.play(tick ? 'idle' : 'right+attack').world, swingOf(quest.world)!),
    );

  test('sweeps half a turn in 16 ticks', () => {
    const quest = new Quest(room('... ... c.. ... ...'));
    expect([...new Set(bladesOf(quest).map(({ angle }) => angle))]).toEqual([6, 7, 0, 1, 2]);
    expect(stateOf(quest.play('idle').hero)).toBe('standing');
  });

  test('is shortened by a wall', () => {
    const reach = (tiles) => bladesOf(new Quest(room(tiles)).play('right*6'))[6]!.cells.length;
    expect([reach('c..'), reach('c.')]).toEqual([5, 3]);
  });

  test('a press just before a swing ends begins the next', () => {
    expect(new Quest(room('c')).play('attack idle*10 attack idle*10').count('swung')).toBe(2);
  });

  test('throws a beam at full health, which kills from afar', () => {
    const quest = new Quest(room('c~~~~~J')).play('right idle*40 attack idle*80');
    expect([quest.count('beamed'), quest.count('slain'), quest.world.score]).toEqual([1, 1, 10]);
  });

  test('throws none once he is hurt', () => {
    const quest = new Quest(room('c.U'));
    quest.until(() => quest.hero.health < 6);
    expect(quest.play('idle*12 attack idle*20').count('beamed')).toBe(0);
  });

  test('knocks a monster back, and hurts it once a swing', () => {
    const quest = new Quest(room('c..U...')).play('right idle*60');
    quest.until(() => stateOf(quest.monster) === 'reeling', 'attack');
    const { x } = quest.monster;
    quest.play('idle*12');
    expect(quest.monster.x - x).toBeGreaterThan(3 * CELL);
    expect(quest.monster.health).toBe(1);
  });
});

describe('being hurt', () => {
  test('costs half a heart, knocks him back and gives 48 ticks of safety', () => {
    const quest = new Quest(room('..c.U'));
    quest.until(() => quest.hero.health < 6);
    const [x] = quest.at;
    expect(quest.hero.health).toBe(5);
    expect(x - quest.play('idle*10').at[0]).toBeGreaterThan(3);
    expect(10 + quest.until(() => quest.hero.health < 5)).toBe(48);
  });

  test('a blank cell of a monster is harmless', () => {
    const { monster } = new Quest(room('c..V')).play('idle*36');
    const cell = (column) => ({
      x: monster.x + column * CELL,
      y: monster.y + 2 * CELL,
      width: CELL,
      height: CELL,
    });
    expect(overlaps(monster, cell(0))).toBe(true);
    expect([0, 2].map((column) => touchesFigure(monster, cell(column), 36))).toEqual([false, true]);
  });

  test('the shield stops an arrow from the front only', () => {
    const shotAt = (way) => {
      const quest = new Quest(room('c~~~~A')).play(way);
      quest.until(() => quest.count('parried') + quest.count('hurt'));
      return quest.hero.health;
    };
    expect([shotAt('right'), shotAt('left'), shotAt('up')]).toEqual([6, 5, 5]);
  });

  test('dying returns him to where he came in, with what he found', () => {
    const quest = new Quest(room('ck..U')).play('right*20');
    quest.until(() => quest.lives === 2);
    quest.until(() => stateOf(quest.hero) === 'standing');
    expect([quest.at, quest.hero.health, quest.hero.keys]).toEqual([[7.5, 4.5], 6, 1]);
  });

  test('the third death ends the game', () => {
    const quest = new Quest(room('c')).play('retry idle*90 retry idle*90');
    expect([quest.lives, quest.world.outcome]).toEqual([1, 'playing']);
    expect(quest.play('retry idle*90').world.outcome).toBe('lost');
  });

  test('a heart heals a whole one, and a container adds one', () => {
    const quest = new Quest(room('Hh..c.B'));
    quest.until(() => quest.hero.health < 6);
    expect(quest.hero.health).toBe(4);
    quest.until(() => quest.count('heart'), 'left');
    expect(quest.hero.health).toBe(6);
    quest.until(() => quest.count('container'), 'left');
    expect([quest.hero.health, quest.hero.fullHealth]).toEqual([8, 8]);
  });

  test('monsters drop hearts for a hero who lacks one', () => {
    const drops = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const quest = new Quest(room('c.J'), { seed }).play('right');
      quest.until(() => quest.hero.health < 6);
      quest.until(() => quest.count('scored'), 'attack idle');
      return [...quest.world.pickups.map(({ kind }) => kind), ...quest.cues];
    });
    expect(drops).toContain('heart');
  });
});
