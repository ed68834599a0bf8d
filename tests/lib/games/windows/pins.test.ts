import { describe, expect, test } from 'vitest';
import { desk, FLOOR, note, spikes, wall } from './desk';

describe('a wall', () => {
  test('does not launch, however hard it is swung', () => {
    expect(desk([FLOOR]).play('jump*6 drag(0,-6)*10 idle*60').heard('launched')).toBe(0);
  });

  test.each([
    [8, 8],
    [9, 0],
  ])('that is %i high leaves a walker at height %i', (rise, height) => {
    expect(desk([FLOOR, wall(30, -rise, 200, 0)]).play('right*40').height).toBe(height);
  });
});

describe('a pinned note', () => {
  test('carries its rider through the level, and that costs no jump', () => {
    const run = desk([note(-30, 0, 30, 20)]).play('idle drag(-6,6)*20');
    expect([run.x, run.height, run.jumps]).toEqual([80, 60, 0]);
  });

  test('comes no closer for a pull in the air', () => {
    const leap = (solid) =>
      desk([wall(-20, 0, 20, 40), solid(150, 0, 300, 40)]).play('jump+right right+drag(-6,0)*70');
    expect([leap(wall).height, leap(note).height < 0]).toEqual([0, true]);
  });

  test('comes up through a floor, and lifts what stands there', () => {
    expect(desk([FLOOR, note(-30, 20, 30, 40)]).play('idle drag(0,6)*10').height).toBe(40);
  });

  test('jams the window instead of crushing the player', () => {
    const run = desk([FLOOR, wall(-40, -60, -20, 0), note(20, -60, 40, 0)]).play(
      'idle drag(6,0)*20',
    );
    expect([run.window, run.x, run.heard('jammed')]).toEqual([[24, 0], -12, 1]);
  });

  test('loses its rider to a wall of the level', () => {
    const run = desk([note(-30, 0, 30, 20), wall(10, -60, 30, -5)]).play(
      'idle drag(-6,0)*14 idle*20',
    );
    expect(run.height).toBeLessThan(0);
  });
});

describe('spikes', () => {
  test('end the try', () => {
    const run = desk([FLOOR, spikes(30, -20, 60, 0)]).play('right*60');
    expect([run.heard('popped'), run.world.outcome]).toEqual([1, 'lost']);
  });

  test('forgive a graze', () => {
    expect(desk([FLOOR, spikes(30, -40, 60, -22)]).play('right*60').x).toBe(120);
  });

  test('that are pinned can be lifted out of the way', () => {
    const level = [FLOOR, spikes(30, -40, 60, 0, 'pinned=true')];
    const after = (inputs) => desk(level).play(inputs).world.outcome;
    expect([after('right*60'), after('idle drag(0,6)*10 right*60')]).toEqual(['lost', 'playing']);
  });
});

test('a pinned exit comes to a player who moves the window toward it', () => {
  const fetch = (pinned) => desk([FLOOR], { exit: [70, -20], pinned }).play('idle drag(6,0)*12');
  expect([fetch(true).world.outcome, fetch(false).world.outcome]).toEqual(['won', 'playing']);
});
