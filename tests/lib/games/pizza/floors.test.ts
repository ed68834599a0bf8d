import { describe, expect, test } from 'vitest';
import { bottom, centreX } from '@/lib/engine/collision';
import { TILE } from '@/lib/games/pizza/tuning';
import { bodiesInWalls } from './contract';
import { changes, ride } from './ride';

const withPlatform = (drawing, track) => ride(drawing, { legend: { m: `platform(${track})` } });
const isAboard = (run) => bottom(run.world.rider) === run.all('platform')[0].y;

describe('a one-way ledge', () => {
  test('is jumped through from below, and then holds', () => {
    expect(ride('. = . @ #').play('jump*90').feet).toBe(1);
  });

  test('is no wall from the side', () => {
    expect(ride('@=.N ####').play('right*60').outcome).toBe('won');
  });

  test('is dropped through with down, which a solid floor is not', () => {
    expect(ride('@ = . # .').play('down*90').feet).toBe(3);
  });
});

describe('a moving platform', () => {
  test('shuttles along its track, and rests at each end', () => {
    const run = withPlatform('@.m.... #......', '3,0');
    const columns = run.trace('idle*160', () => centreX(run.all('platform')[0]) / TILE);
    expect([Math.min(...columns), Math.max(...columns), columns.at(-1)]).toEqual([2.5, 5.5, 2.5]);
    expect(columns.filter((column) => column === 5.5)).toHaveLength(30);
  });

  test.each(['4,0', '0,4', '0,-4', '3,-2', '1,5', '0,0'])(
    'carries a standing rider along (%s) and back',
    (track) => {
      const air = '........ '.repeat(6);
      const run = withPlatform(`${air} .@...... .m...... ${air}`, track);
      const offset = () => centreX(run.all('platform')[0]) - centreX(run.world.rider);
      const trace = run.trace('idle*400', () => `${run.state} ${isAboard(run)} ${offset()}`);
      expect(changes(trace)).toEqual(['standing true 0']);
    },
  );

  test('can be jumped from while it goes down', () => {
    const run = withPlatform('... .@. .m. ... ... ... ... ...', '0,5').play('idle*50');
    const from = run.feet;
    expect(run.play('jump*15').feet).toBeLessThan(from - 3);
  });

  test('leaves the rider on a floor that it sinks through', () => {
    const run = withPlatform('.@. .m. ... ### ... ...', '0,4').play('idle*100');
    expect([run.feet, run.state]).toEqual([3, 'standing']);
  });

  test('picks the rider up from a floor that it rises through', () => {
    expect(withPlatform('... ... .@. ### .m.', '0,-3').play('idle*90').feet).toBe(1);
  });

  test('drops the rider, unhurt, when it rises into a ceiling', () => {
    const run = withPlatform('... ### ... .@. .m. ###', '0,-4');
    expect(run.trace('idle*120', ({ world }) => bodiesInWalls(world)).flat()).toEqual([]);
    expect([run.feet, run.hearts]).toEqual([5, 3]);
  });

  test('scrapes the rider off against a wall', () => {
    const run = withPlatform('.@.#.... .m...... ........ ########', '5,0');
    expect(run.trace('idle*130', ({ world }) => bodiesInWalls(world)).flat()).toEqual([]);
    expect(run.feet).toBe(3);
  });

  test('never rises through the feet of a rider who was above it', () => {
    const missed = [];
    for (let wait = 1; wait <= 60; wait++) {
      for (const hold of [1, 3, 6, 30]) {
        const run = withPlatform(`${'... '.repeat(9)} .@. === .m.`, '0,-10');
        const sunk = () => bottom(run.world.rider) > run.all('platform')[0].y;
        if (run.trace(`idle*${wait} jump*${hold} idle*60`, sunk).includes(true)) {
          missed.push({ wait, hold });
        }
      }
    }
    expect(missed).toEqual([]);
  });

  test('catches a rider who clears its top at the apex of a jump', () => {
    const missed = [];
    for (let wait = 1; wait <= 70; wait++) {
      const run = withPlatform(`${'... '.repeat(9)} .m. .@. ###`, '0,-8').play(`idle*${wait}`);
      const gap = () => Math.sign(run.all('platform')[0].y - bottom(run.world.rider));
      const gaps = run.trace('jump*60', gap);
      if (gaps.includes(1) && gaps.at(-1) < 0) missed.push(wait);
    }
    expect(missed).toEqual([]);
  });
});

describe('a crumbling platform', () => {
  test('holds for about half a second, falls, and grows back', () => {
    const run = ride('@ % . . #');
    expect(run.until(({ feet }) => feet > 1)).toBe(33);
    const states = run.trace('idle*200', () => run.stateOf('crumble'));
    expect(changes(states)).toEqual(['fallen', 'forming', 'intact']);
    expect(run.feet).toBe(4);
  });

  test('lasts for as long as nobody stands on it', () => {
    expect(ride('@.. #.%').play('idle*100').stateOf('crumble')).toBe('intact');
  });
});

describe('a spring', () => {
  test.each(['idle', 'jump'])('throws the rider about 7.5 tiles, holding %s', (buttons) => {
    const run = ride('@s ##');
    run.until('flung', 'right');
    const top = Math.min(...run.trace(`${buttons}*40`, ({ feet }) => feet));
    expect(Math.abs(1 - top - 7.5)).toBeLessThan(0.3);
    expect(run.jumps).toBe(0);
  });
});
