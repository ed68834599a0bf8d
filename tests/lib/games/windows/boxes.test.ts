import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachTick } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { windows } from '@/lib/games/windows';
import { anyHolds, seeded } from '@/tests/support/worlds';
import { bodiesInWalls } from './contract';
import { desk, plain, PLAIN_FLOOR, sticky, STICKY_FLOOR } from './desk';

describe('a plain box', () => {
  const BAT = [STICKY_FLOOR, plain(-40, -300, -8, 0)];
  const speedAfter = (pull) => {
    const run = desk(BAT).play(`jump drag(${pull},0)`);
    const before = run.x;
    return run.play('idle').x - before;
  };

  test('launches at 1.5 times its speed, capped at 8', () => {
    expect([2, 4, 6].map(speedAfter)).toEqual([3, 6, 8]);
  });

  test('only pushes when it is slower than 2', () => {
    expect(speedAfter(1)).toBe(0);
    expect(desk(BAT).play('jump drag(1,0)*10').heard('launched')).toBe(0);
  });

  test("replaces the player's speed instead of adding to it", () => {
    const run = desk([PLAIN_FLOOR]).play('jump+drag(0,-6)');
    const before = run.height;
    expect(run.play('idle').height - before).toBe(8 - 3 / 16);
  });

  test.each([1, 20, 40])('that is a wall adds no height, %i ticks into a jump', (late) => {
    const struck = desk(BAT).play(`jump*${late} drag(2,0) idle*4`);
    expect(struck.x).toBeGreaterThan(10);
    expect(struck.height).toBe(desk(BAT).play(`jump*${late} idle*5`).height);
  });

  test('launches once a jump, and again in the next', () => {
    const run = desk([...BAT, plain(40, -300, 80, 0)]).play('jump drag(2,0) drag(-6,0)*12');
    expect([run.heard('launched'), run.x]).toEqual([1, 32]);
    run.until('standing');
    expect(run.play('jump drag(6,0)*20').heard('launched')).toBe(2);
  });

  test('lands a player whose launch is spent, as a floor', () => {
    const run = desk([PLAIN_FLOOR]).play('drag(0,6)*10 jump');
    run.until('launched', 'drag(0,-2)');
    run.play('drag(0,-6)*3');
    expect([run.heard('launched'), run.state]).toEqual([1, 'standing']);
  });
});

describe('a sticky box', () => {
  const onWall = () => {
    const run = desk([STICKY_FLOOR, sticky(30, -400, 60, 0)]).play('jump');
    run.until('clinging', 'right');
    return run;
  };

  test('never launches', () => {
    const run = desk([STICKY_FLOOR]).play('jump drag(0,-6)*10');
    expect([run.heard('launched'), run.state]).toEqual([0, 'standing']);
  });

  test('holds a player who presses into it', () => {
    const run = onWall();
    const { height } = run;
    expect([run.play('right*200').height, height > 20]).toEqual([height, true]);
  });

  test('carries the player while the window moves, and for 30 ticks after it stops', () => {
    const run = onWall();
    const { x, height } = run;
    expect(run.play('drag(-1,1)*50')).toMatchObject({ x, height, jumps: 1 });
    expect(run.play('idle').until('falling')).toBe(30);
  });

  test('counts a jump off it', () => {
    const run = onWall();
    const { height } = run;
    run.play('right+jump*40');
    expect([run.jumps, run.height > height + 45]).toEqual([2, true]);
  });

  test('does not catch a player who leapt from it while the window still lifts them', () => {
    const run = onWall().play('right+drag(0,-6)*20');
    const { height } = run;
    expect(run.play('right+jump*20 right+drag(0,6)*30').height - height).toBeGreaterThan(130);
  });

  test('is let go of by pressing down or away', () => {
    expect(['down', 'left'].map((input) => onWall().play(input).state)).toEqual([
      'falling',
      'falling',
    ]);
  });

  test('is held from below by pressing up', () => {
    const run = desk([STICKY_FLOOR, sticky(-50, -90, 50, -60)]).play('jump up*200');
    expect([run.height, run.state]).toEqual([36, 'clinging']);
  });
});

test('no input puts the player in a box, or out of a cell whose walls are a hair thick', () => {
  const anyKind = fc.constantFrom(plain, sticky);
  const anyCell = fc.record({
    kinds: fc.array(anyKind, { minLength: 5, maxLength: 5 }),
    half: fc.integer({ min: 8, max: 120 }),
    roof: fc.integer({ min: 24, max: 200 }),
    zoom: fc.constantFrom(0.25, 0.7, 1, 4),
  });
  fc.assert(
    fc.property(anyCell, anyHolds(windows, 60), ({ kinds, half, roof, zoom }, holds) => {
      const hair = 0.125;
      const [floor, ceiling, west, east, shelf] = kinds;
      const { world } = desk(
        [
          floor(-half, 0, half, hair),
          ceiling(-half, -roof - hair, half, -roof),
          west(-half - hair, -roof, -half, 0),
          east(half, -roof, half + hair, 0),
          shelf(10, -40, 30, -40 + hair),
        ],
        { zoom },
      );
      for (const input of eachTick(holds)) {
        if (world.outcome !== 'playing') break;
        advance(windows, world, input);
        const { x, y } = windows.status(world).player;
        const inside = Math.abs(x) + 8 <= half && y + 12 <= 0 && y - 12 >= -roof;
        if (!inside || bodiesInWalls(world).length > 0) return false;
      }
      return true;
    }),
    seeded(300),
  );
});
