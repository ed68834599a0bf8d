import { describe, expect, test } from 'vitest';
import { Desk, desk, levelText, plain, PLAIN_FLOOR, STICKY_FLOOR } from './desk';

const LEDGE = plain(-20, 0, 20, 40);

describe('the player', () => {
  test('walks 2 pixels a tick', () => {
    expect(desk([PLAIN_FLOOR]).play('right*30 left*10').x).toBe(40);
  });

  test('jumps a little over 50 pixels, once for each press', () => {
    const run = desk([PLAIN_FLOOR]).play('jump*200');
    expect([Math.round(run.peak), run.jumps, run.state]).toEqual([52, 1, 'standing']);
  });

  test('may jump just after leaving a ledge, and not later', () => {
    const jumpsAfter = (ticks) => {
      const run = desk([LEDGE]);
      run.until('coyote', 'right');
      return run.play(`idle*${ticks} jump`).jumps;
    };
    expect([jumpsAfter(3), jumpsAfter(6)]).toEqual([1, 0]);
  });

  test('jumps on landing when the press came just before', () => {
    const flight = desk([PLAIN_FLOOR]).play('jump').until('standing');
    expect(desk([PLAIN_FLOOR]).play(`jump idle*${flight - 3} jump idle*5`).jumps).toBe(2);
  });

  test('loses by falling out of the level, and wins at the exit', () => {
    expect(desk([LEDGE]).play('right*200').world.outcome).toBe('lost');
    expect(desk([PLAIN_FLOOR], { exit: [99, -20] }).play('right*60').world.outcome).toBe('won');
  });
});

describe('the window', () => {
  test('carries a player who stands, for nothing', () => {
    const run = desk([PLAIN_FLOOR]).play('drag(5,-4)*10');
    expect([run.window, run.x, run.height, run.jumps]).toEqual([[50, -40], 0, 0, 0]);
  });

  test('shifts the world round a player in the air', () => {
    const run = desk([STICKY_FLOOR]).play('jump drag(-5,0)*10');
    expect([run.x, run.jumps]).toEqual([50, 1]);
  });

  test('moves at most 6 pixels a tick on each axis', () => {
    expect(desk([PLAIN_FLOOR]).play('drag(5000,-7)*2').window).toEqual([12, -12]);
  });

  test("stops at the desk's edges, so placing it first doubles the shift", () => {
    const shift = (placing) => desk([STICKY_FLOOR]).play(`${placing} jump drag(-6,0)*40`).x;
    expect(desk([PLAIN_FLOOR]).play('drag(6,6)*40').window).toEqual([80, 60]);
    expect([shift('idle'), shift('drag(6,0)*20')]).toEqual([80, 160]);
  });

  test('shifts a zoomed level by fewer of its own pixels', () => {
    expect(desk([STICKY_FLOOR], { zoom: 2 }).play('jump drag(-6,0)*40').x).toBe(40);
  });
});

describe('the count of jumps', () => {
  const STEP_DOWN = [LEDGE, plain(-500, 200, 500, 240)];

  test('leaves a fall free', () => {
    const run = desk(STEP_DOWN).play('right*20 idle*100');
    expect([run.height, run.jumps]).toEqual([-200, 0]);
  });

  test('charges one for a fall in which the window moves, however often', () => {
    expect(desk(STEP_DOWN).play('right*20 drag(-1,0) idle*9 drag(-1,0)*5 idle*99').jumps).toBe(1);
  });

  test('charges nothing for pulling against the edge in a fall', () => {
    expect(desk(STEP_DOWN).play('drag(6,0)*20 right*20 drag(6,0)*30').jumps).toBe(0);
  });
});

describe('a campaign', () => {
  const campaign = () =>
    new Desk({
      'all.txt': 'game: windows\nplay: a.xml\nplay: b.xml\n',
      'a.xml': levelText([plain(-20, 0, 120, 40)], { exit: [100, -20] }),
      'b.xml': levelText([PLAIN_FLOOR], { exit: [-100, -20] }),
    });

  test.each([
    ['a fall', 'left*40 idle*100'],
    ['retry', 'retry idle*30'],
  ])('begins a level again after %s, with the jumps still spent', (_, failure) => {
    const run = campaign().play(`drag(6,6)*5 jump idle*60 ${failure}`);
    expect([run.x, run.window, run.jumps, run.world.outcome]).toEqual([0, [0, 0], 1, 'playing']);
  });

  test('is won at the last exit', () => {
    const run = campaign().play('right*45 idle*40');
    expect([run.status.levelIndex, run.world.outcome]).toEqual([1, 'playing']);
    expect(run.play('left*60').world.outcome).toBe('won');
  });
});
