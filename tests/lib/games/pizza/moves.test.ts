import { describe, expect, test } from 'vitest';
import { pizza } from '@/lib/games/pizza';
import { rider } from '@/lib/games/pizza/entities/rider';
import { agile, changes, ride } from './ride';

const SKY = `${'.'.repeat(60)} `.repeat(6);
const ROAD = `${SKY} @${'.'.repeat(59)} ${'#'.repeat(60)}`;
const count = (run, cue) => run.cues.filter((each) => each === cue).length;

/** How far a rider at a full run goes between taking off and landing. */
function reachOf(inputs) {
  const run = agile(ROAD).play('right*12');
  const from = run.x;
  run.play(inputs).until('running', 'right+jump');
  return run.x - from;
}

describe('the dash', () => {
  test('does nothing on a map that does not grant it, where its button is not shown', () => {
    const run = ride(ROAD).play('dash*20');
    expect(run.x).toBe(0.5);
    expect(pizza.unusedButtons(run.world.course)).toEqual(['dash']);
    expect(pizza.unusedButtons(agile(ROAD).world.course)).toEqual([]);
  });

  test('goes over four tiles in ten ticks, the way that is held or else the way that is faced', () => {
    expect(agile(ROAD).play('dash*10').x - 0.5).toBeCloseTo(4.3, 1);
    const run = agile(ROAD).play('right*40 idle*10');
    const from = run.x;
    expect(run.play('left+dash*10').x - from).toBeCloseTo(-4.3, 1);
  });

  test('keeps its height in the air', () => {
    const run = agile(ROAD).play('jump*12');
    expect(changes(run.trace('dash*10', ({ feet }) => feet))).toHaveLength(1);
  });

  test('comes once in the air, and back on landing', () => {
    const run = agile(ROAD).play('jump*18 dash*6 idle*6 dash*2');
    expect([count(run, 'dashed'), run.hasDash]).toEqual([1, false]);
    run.until('standing');
    expect(run.play('idle').hasDash).toBe(true);
  });

  test('is remembered when pressed just before it is back', () => {
    const pressedAfter = (ticks) => count(agile(ROAD).play(`dash idle*${ticks} dash*20`), 'dashed');
    expect([pressedAfter(9), pressedAfter(15)]).toEqual([1, 2]);
  });

  test.each([
    ['a hit with the bag', 'b', 'attack*4'],
    ['a bell', 'q', 'attack*4'],
    ['a saw', 'z', 'attack*4'],
  ])('comes back in the air after %s', (_, thing, inputs) => {
    const run = agile(`.@.....${thing}. ${'......... '.repeat(9)}`).play('dash*10');
    expect(run.hasDash).toBe(false);
    expect(run.play(inputs).hasDash).toBe(true);
  });

  test('does not come back for a swing at a tip', () => {
    const run = agile(`.@.....$. ${'......... '.repeat(9)}`).play('dash*10 attack*4');
    expect([run.world.tips, run.hasDash]).toEqual([1, false]);
  });

  test('slips round a corner that it clips, and stops at a wall that it meets squarely', () => {
    const after = (fall) =>
      agile(`@....... ..###### ..###### ........`).play(`idle*${fall} dash*10`).x;
    expect(after(4)).toBeGreaterThan(4);
    expect(after(9)).toBeLessThan(2);
  });

  test('a jump reaches 7 tiles, a long jump 11, and a jump with a dash at its top 13', () => {
    const reaches = ['right+jump*2', 'right+dash+jump*2', 'right+jump*22 right+dash*10'].map(
      reachOf,
    );
    expect(reaches.map(Math.floor)).toEqual([7, 11, 13]);
  });

  test('a long jump still counts just after the floor ends', () => {
    const jumpsAfter = (ticks) => agile('@....... #.......').play(`dash*${ticks} jump*2`).jumps;
    expect([jumpsAfter(6), jumpsAfter(9)]).toEqual([1, 0]);
  });
});

describe('the wall jump', () => {
  const shaft = (wall) => `${`.${wall} `.repeat(12)} @${wall} ##`.replace(/(\S+)/g, '.....$1');
  const CLIMB = 'right+jump*22 right*2 '.repeat(3);

  test('climbs a wall about three tiles a jump, but only on a map that grants it', () => {
    const tower = shaft('#').replace(/\.{5}##$/, '#######');
    expect(13 - agile(tower).play(CLIMB).feet).toBeGreaterThan(9);
    expect(ride(tower).play(CLIMB).cues).not.toContain('kicked');
  });

  test.each([
    ['ice', shaft('/')],
    ['the side of the map', shaft('')],
  ])('finds no grip on %s', (_, drawing) => {
    const run = agile(drawing).play(CLIMB);
    expect(run.cues).toContain('jumped');
    expect(run.cues).not.toContain('kicked');
  });

  const HIGH = `...@# ${'....# '.repeat(30)} #####`;

  test('pressing against a wall slows the fall, and letting go ends that', () => {
    const [sliding, free] = ['right*40', 'idle*40'].map((inputs) => agile(HIGH).play(inputs));
    expect([sliding.state, free.state]).toEqual(['sliding', 'falling']);
    expect(sliding.feet).toBeLessThan(free.feet / 2);
    expect(sliding.play('idle').state).toBe('falling');
  });

  test('goes away from the wall, even with the way to it held', () => {
    const run = agile(HIGH).play('right*30');
    const from = run.x;
    expect(from - run.play('right+jump*9').x).toBeGreaterThan(1.5);
  });

  test('still counts just after leaving the wall', () => {
    const kicksAfter = (ticks) =>
      count(agile(HIGH).play(`right*30 left*${ticks} left+jump*2`), 'kicked');
    expect([kicksAfter(8), kicksAfter(14)]).toEqual([1, 0]);
  });

  test('is remembered when pressed just before the wall is reached', () => {
    const run = agile(`@...# ${'....# '.repeat(12)}`).play('right*16');
    expect(run.play('right+jump*6').cues).toContain('kicked');
  });

  test('gives way to a plain jump just above a floor', () => {
    const run = agile('...@# ....# ....# #####');
    run.until(({ feet }) => feet > 2.8, 'right');
    run.play('right+jump*8');
    expect([count(run, 'kicked'), count(run, 'jumped')]).toEqual([0, 1]);
  });
});

test('no order of events sends the rider’s chart round for ever, or starts a dash twice', () => {
  const EVENTS = [
    'dashPressed',
    'jumpPressed',
    'reachedWall',
    'leftGround',
    'landed',
    'refreshed',
    'peaked',
    'rang',
  ];
  const seen = new Set([rider.chart.start({ isInCampaign: false }).snapshot]);
  for (const snapshot of seen) {
    for (const event of [...EVENTS, 'gripped', 'bounced']) {
      const next = rider.chart.next(snapshot, event);
      expect(next.actions.filter(({ name }) => name === 'startDash').length).toBeLessThan(2);
      seen.add(next.snapshot);
    }
  }
  expect(seen.size).toBeGreaterThan(50);
});
