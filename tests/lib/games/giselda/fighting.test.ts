import { describe, expect, test } from 'vitest';
import { overlaps } from '@/lib/engine/collision';
import { touchesFigure } from '@/lib/games/giselda/monsters/figures';
import { CELL } from '@/lib/games/giselda/level/space';
import { bladeAt, swingOf } from '@/lib/games/giselda/entities/sword';
import { TinyRun, room, stateOf } from './tiny';

describe('the sword', () => {
  const bladesOf = (run) =>
    Array.from({ length: 16 }, (_, tick) =>
      bladeAt(run.play(tick ? 'idle' : 'right+attack').world, swingOf(run.world)!),
    );

  test('sweeps half a turn in 16 ticks', () => {
    const run = new TinyRun(room('... ... c.. ... ...'));
    expect([...new Set(bladesOf(run).map(({ angle }) => angle))]).toEqual([6, 7, 0, 1, 2]);
    expect(stateOf(run.play('idle').hero)).toBe('standing');
  });

  test('is shortened by a wall', () => {
    const reach = (tiles) => bladesOf(new TinyRun(room(tiles)).play('right*6'))[6]!.cells.length;
    expect([reach('c..'), reach('c.')]).toEqual([5, 3]);
  });

  test('a press just before a swing ends begins the next', () => {
    expect(new TinyRun(room('c')).play('attack idle*10 attack idle*10').count('swung')).toBe(2);
  });

  test('throws a beam at full health, which kills from afar', () => {
    const run = new TinyRun(room('c~~~~~J')).play('right idle*40 attack idle*80');
    expect([run.count('beamed'), run.count('slain'), run.world.score]).toEqual([1, 1, 10]);
  });

  test('throws none once he is hurt', () => {
    const run = new TinyRun(room('c.U'));
    run.until(() => run.hero.health < 6);
    expect(run.play('idle*12 attack idle*20').count('beamed')).toBe(0);
  });

  test('knocks a monster back, and hurts it once a swing', () => {
    const run = new TinyRun(room('c..U...')).play('right idle*60');
    run.until(() => stateOf(run.monster) === 'reeling', 'attack');
    const { x } = run.monster;
    run.play('idle*12');
    expect(run.monster.x - x).toBeGreaterThan(3 * CELL);
    expect(run.monster.health).toBe(1);
  });
});

describe('being hurt', () => {
  test('costs half a heart, knocks him back and gives 48 ticks of safety', () => {
    const run = new TinyRun(room('..c.U'));
    run.until(() => run.hero.health < 6);
    const [x] = run.at;
    expect(run.hero.health).toBe(5);
    expect(x - run.play('idle*10').at[0]).toBeGreaterThan(3);
    expect(10 + run.until(() => run.hero.health < 5)).toBe(48);
  });

  test('a blank cell of a monster is harmless', () => {
    const { monster } = new TinyRun(room('c..V')).play('idle*36');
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
      const run = new TinyRun(room('c~~~~A')).play(way);
      run.until(() => run.count('parried') + run.count('hurt'));
      return run.hero.health;
    };
    expect([shotAt('right'), shotAt('left'), shotAt('up')]).toEqual([6, 5, 5]);
  });

  test('dying returns him to where he came in, with what he found', () => {
    const run = new TinyRun(room('ck..U')).play('right*20');
    run.until(() => run.lives === 2);
    run.until(() => stateOf(run.hero) === 'standing');
    expect([run.at, run.hero.health, run.hero.keys]).toEqual([[7.5, 4.5], 6, 1]);
  });

  test('the third death ends the game', () => {
    const run = new TinyRun(room('c')).play('retry idle*90 retry idle*90');
    expect([run.lives, run.world.outcome]).toEqual([1, 'playing']);
    expect(run.play('retry idle*90').world.outcome).toBe('lost');
  });

  test('a heart heals a whole one, and a container adds one', () => {
    const run = new TinyRun(room('Hh..c.B'));
    run.until(() => run.hero.health < 6);
    expect(run.hero.health).toBe(4);
    run.until(() => run.count('heart'), 'left');
    expect(run.hero.health).toBe(6);
    run.until(() => run.count('container'), 'left');
    expect([run.hero.health, run.hero.fullHealth]).toEqual([8, 8]);
  });

  test('monsters drop hearts for a hero who lacks one', () => {
    const drops = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const run = new TinyRun(room('c.J'), { seed }).play('right');
      run.until(() => run.hero.health < 6);
      run.until(() => run.count('scored'), 'attack idle');
      return [...run.world.pickups.map(({ kind }) => kind), ...run.cues];
    });
    expect(drops).toContain('heart');
  });
});
