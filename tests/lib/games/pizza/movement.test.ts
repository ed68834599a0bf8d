import { describe, expect, test } from 'vitest';
import { RIDER, TILE } from '@/lib/games/pizza/tuning';
import { ride } from './ride';

const ROAD = `@${'.'.repeat(39)} ${'#'.repeat(40)}`;
const heights = (inputs) => ride(ROAD).trace(inputs, ({ feet }) => 1 - feet);

describe('running', () => {
  test('the rider runs about 11 tiles a second', () => {
    const run = ride(ROAD).play('right*10');
    const from = run.x;
    expect(run.play('right*60').x - from).toBeCloseTo(11, 1);
  });

  test('full speed is reached on the sixth tick', () => {
    const speeds = ride(ROAD).trace('right*10', ({ world }) => world.rider.vx);
    expect(speeds.indexOf(Math.max(...speeds)) + 1).toBe(6);
  });

  test('letting go stops the rider within half a tile', () => {
    const run = ride(ROAD).play('right*30');
    const from = run.x;
    expect(run.play('idle*30').x - from).toBeLessThan(0.5);
    expect(run.state).toBe('standing');
  });

  test('left and right together cancel out', () => {
    expect(ride(ROAD).play('left+right*30').x).toBe(0.5);
  });

  test('a wall stops the rider, and so do the sides of the map', () => {
    const half = RIDER.width / TILE / 2;
    expect(ride('.@.# ####').play('right*60').x).toBe(3 - half);
    expect(ride('.@.# ####').play('left*60').x).toBe(half);
  });

  test('a wall in the top row cannot be jumped over', () => {
    expect(ride('@#N ###').play('right+jump*120').x).toBeLessThan(1);
  });
});

describe('jumping', () => {
  test('a held jump is about 3.5 tiles high', () => {
    expect(Math.abs(Math.max(...heights('jump*60')) - 3.5)).toBeLessThan(0.35);
  });

  test('a tap is about 1 tile high', () => {
    expect(Math.abs(Math.max(...heights('jump idle*60')) - 1)).toBeLessThan(0.3);
  });

  test('a held jump mounts three tiles and not four', () => {
    const wall = (height) => `... ${'..# '.repeat(height - 1)} @.# ###`;
    expect(ride(wall(3)).play('right+jump*90').feet).toBe(1);
    expect(ride(wall(4)).play('right+jump*90').feet).toBe(5);
  });

  test('gravity is halved at the apex while jump is held', () => {
    const speeds = ride(ROAD).trace('jump*30', ({ world }) => world.rider.vy);
    const gravityAt = (tick) => speeds[tick] - speeds[tick - 1];
    const apex = speeds.findIndex((speed) => speed >= 0);
    expect(gravityAt(apex)).toBe(gravityAt(5) / 2);
    expect(gravityAt(apex + 1)).toBe(gravityAt(29) / 2);
  });

  test('holding jump jumps once, and there is no second jump in the air', () => {
    expect(ride(ROAD).play('jump*200').jumps).toBe(1);
    expect(ride(ROAD).play('jump*10 idle jump*100').jumps).toBe(1);
  });

  test.each([
    [1, 1],
    [6, 1],
    [7, 0],
  ])('coyote time is 6 ticks: a press %i after the edge makes %i jumps', (late, jumps) => {
    const run = ride(`@....... ##...... ${'........ '.repeat(8)}`);
    run.until('coyote', 'right');
    expect(run.play(`${'right '.repeat(late - 1)} jump`).jumps).toBe(jumps);
  });

  test.each([
    [1, 1],
    [5, 1],
    [6, 0],
  ])('the buffer is 5 ticks: a press %i before landing makes %i jumps', (early, jumps) => {
    const drop = '@ . . . #';
    const landing = ride(drop).until('standing');
    const run = ride(drop).play(`idle*${landing - early - 1} jump idle*30`);
    expect(run.jumps).toBe(jumps);
  });

  test('a head that clips a corner by up to 5 pixels slips round it, and by more is stopped', () => {
    const jumpFrom = (nudges) => {
      const run = ride('... ... .## ... @.. ###').play('right idle*3 '.repeat(nudges));
      const clipped = (run.world.rider.x + RIDER.width - TILE) / (TILE / 16);
      return { clipped, top: Math.min(...run.trace('jump*40', ({ feet }) => feet)) };
    };
    const [slight, deep] = [jumpFrom(16), jumpFrom(17)];
    expect(slight.clipped).toBeCloseTo(4.8, 1);
    expect(slight.top).toBeLessThan(2);
    expect(deep.clipped).toBeCloseTo(5.3, 1);
    expect(deep.top).toBeGreaterThan(3.9);
  });

  test('the longest fall does not pass through a floor one tile thick', () => {
    expect(ride(`@ ${'. '.repeat(60)} # .`).play('idle*400').feet).toBe(61);
  });
});
