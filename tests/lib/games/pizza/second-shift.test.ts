/** The ground and the things of the harbour, the summit and the factory. */

import { describe, expect, test } from 'vitest';
import { resultOf } from '@/lib/engine/run';
import { pizza } from '@/lib/games/pizza';
import { ticksOfPower } from '@/lib/games/pizza/entities/barriers';
import { agile, campaign, changes, mapText, ride } from './ride';

const road = (things, floor = '#') => `${things.padEnd(60, '.')} ${floor.repeat(60)}`;

describe('the ground', () => {
  test('water costs a heart, and puts the rider back on the bank', () => {
    const run = ride('@.... ##www #####');
    run.until('soaked', 'right');
    run.until('standing');
    expect([run.hearts, run.lives, run.x]).toEqual([2, 3, 1.5]);
  });

  test('a direction that is still held after a splash does not run off the bank again', () => {
    const splashed = () => agile('@.... ##www #####').play('right*70');
    expect(splashed().play('right*60').hearts).toBe(2);
    expect(splashed().play('idle right*30').hearts).toBe(1);
  });

  test('on ice the rider slides on, and keeps the speed of a dash', () => {
    const after = (floor, inputs) => agile(road('@', floor)).play(inputs).x;
    expect(after('/', 'dash*10 idle*60') - after('#', 'dash*10 idle*60')).toBeGreaterThan(5);
    expect(after('/', 'dash*10 right*60') - after('#', 'dash*10 right*60')).toBeGreaterThan(1);
  });

  test('a belt carries the rider, and lends a jump its speed', () => {
    expect(ride(road('@', '>')).play('idle*61').x - 0.5).toBeCloseTo(5.9, 1);
    const jumpFrom = (floor) => {
      const run = ride(`. . . . ${road('@', floor)}`).play('right*20');
      const from = run.x;
      return run.play('right+jump*30').x - from;
    };
    expect(jumpFrom('>')).toBeGreaterThan(jumpFrom('#') + 1.5);
    expect(jumpFrom('<')).toBeLessThan(jumpFrom('#'));
  });
});

describe('the harbour', () => {
  test('a crab hurts, and the bag knocks it off its wall', () => {
    expect(ride('@.r# ####').play('right*20').hearts).toBe(2);
    expect(ride('@.r# ####').play('attack*6').stateOf('crab')).toBe('defeated');
  });

  test('a cannon fires the way that it points, every 90 ticks', () => {
    const run = ride(road('@..........c'), { setup: { invincible: true } });
    const shots = run.trace('idle*230', ({ world }) =>
      world.cues.some(({ type }) => type === 'fired'),
    );
    expect(shots.flatMap((fired, tick) => (fired ? tick + 1 : []))).toEqual([31, 121, 211]);
    expect(run.all('ball').map(({ vx }) => Math.sign(vx))).toContain(-1);
  });

  test('a cannonball hurts a rider who stands, and bounces one who lands on it', () => {
    const waiting = () => ride(`. . . . ${road('..@........c')}`);
    expect(waiting().play('idle*120').hearts).toBe(2);
    const run = waiting().play('idle*68 jump*50');
    expect([run.hearts, run.cues.includes('stomped')]).toEqual([3, true]);
  });
});

describe('the summit', () => {
  test('a bell lifts a rider who hits it, and ignores one who only passes', () => {
    const highest = (inputs) =>
      Math.min(...ride('. . . . @q ##').trace(inputs, ({ feet }) => feet));
    expect(5 - highest('attack*40')).toBeGreaterThan(3);
    expect(highest('right*40')).toBe(5);
  });

  const CAVE = `${'#'.repeat(60)} ${'..............V'.padEnd(60, '.')} . . . . ${road('@')}`;

  test('an icicle hits a rider who runs, but not one who dashes or waits', () => {
    const hearts = (inputs) => agile(CAVE).play(inputs).hearts;
    expect(hearts('right*120')).toBe(2);
    expect(hearts('right*50 right+dash*10 right*60')).toBe(3);
    expect(hearts('right*50 idle*40 right*60')).toBe(3);
  });

  test('a drift stops a run, and a dash goes through it', () => {
    const run = agile(`. . ${road('@...D')}`).play('right*60');
    expect(run.x).toBeLessThan(4);
    expect(run.play('dash*10').x).toBeGreaterThan(7);
  });

  test('an avalanche takes the life of a rider who stops, and never catches one who runs', () => {
    expect(ride(road('@.a')).play('right*300').lives).toBe(3);
    expect(ride(road('@.a')).play('right*30 idle*200').lives).toBe(2);
  });

  test('after a death the avalanche starts again behind the checkpoint', () => {
    const run = ride(road('@.a..........................C')).play('right*170');
    run.until('dying');
    run.until('standing');
    expect(run.play('idle*60 right*90').lives).toBe(2);
  });
});

describe('the factory', () => {
  test('a saw hurts, unless the bag has just stopped it', () => {
    expect(ride(`. . . ${road('@.z')}`).play('right*30').hearts).toBe(2);
    expect(ride(`. . . ${road('@.z')}`).play('attack*2 right*40').hearts).toBe(3);
  });

  const DOOR = `. . ${road('@x......|')}`;

  test('a shutter is open for as long as its switch says, and then shut', () => {
    const run = ride(DOOR).play('attack');
    expect([ticksOfPower(run.world), ticksOfPower(ride(DOOR).play('attack*101').world)]).toEqual([
      120, 20,
    ]);
    const states = run.trace('idle*200', () => run.stateOf('shutter'));
    expect(changes(states)).toEqual(['open', 'shut']);
    expect(states.indexOf('shut')).toBeCloseTo(120, -1);
    expect(run.play('right*90').x).toBeLessThan(8);
    expect(ride(DOOR).play('attack*6 right*90').x).toBeGreaterThan(9);
  });

  test('a shutter waits for a rider who is under it', () => {
    const run = ride(DOOR).play('attack*6');
    run.until(({ x }) => x > 8.2, 'right');
    expect(run.play('idle*200').stateOf('shutter')).toBe('open');
    expect(run.play('right*20').stateOf('shutter')).toBe('shut');
  });
});

describe('an expert map', () => {
  const header = ['expert: yes'];

  test.each(['@.^ ###', '@.i ###', '@.. #ww ###', '@.. #..', '. . @.| ###'])(
    'is lost at once to any harm: %s',
    (drawing) => {
      const run = ride(drawing, { header });
      run.until('wipingOut', 'right');
      expect(run.until(({ outcome }) => outcome === 'lost')).toBeLessThanOrEqual(15);
      expect(pizza.terms(run.world.course).restartsAtOnce).toBe(true);
    },
  );

  test('in a campaign starts again at once, however often', () => {
    const run = campaign([mapText('@.^ ###', { header })]).play('right*600');
    expect(run.cues.filter((cue) => cue === 'respawned').length).toBeGreaterThan(10);
    expect(run.outcome).toBe('playing');
  });
});

describe('badges', () => {
  const MAP = '.. .. *$.@$N ######';
  const badgesAfter = (inputs) => resultOf(pizza, ride(MAP).play(inputs).world).badges;

  test('go to a delivery with every tip, and to one with the golden slice', () => {
    expect(badgesAfter('right*60')).toBeUndefined();
    expect(badgesAfter('left*10 right*60')).toEqual(['all-tips']);
    expect(badgesAfter('left*40 right*60')).toEqual(['golden-slice', 'all-tips']);
  });

  test('are not earned without delivering', () => {
    expect(badgesAfter('left*40')).toBeUndefined();
  });

  test('are offered only by a lone map that has the things', () => {
    const offered = ({ world }) => pizza.badges.offeredBy(world.course);
    expect(offered(ride('@$N ###'))).toEqual(['all-tips']);
    expect(offered(ride('@.N ###'))).toEqual([]);
    expect(offered(campaign([mapText(MAP)]))).toEqual([]);
  });
});
