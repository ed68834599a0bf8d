import { describe, expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { TILE } from '@/lib/games/pizza/tuning';
import { changes, ride } from './ride';

const shaft = (enemy) => `#.# #.# #.# #@# #.# #${enemy}# ###`;
const statesOf = (run, kind, inputs) => changes(run.trace(inputs, () => run.stateOf(kind)));
const span = (run, kind, inputs) => {
  const columns = run.trace(inputs, () => centreX(run.all(kind)[0]) / TILE);
  return [Math.min(...columns), Math.max(...columns)].map(Math.floor);
};

describe('the bag', () => {
  test('reaches about 1.5 tiles ahead', () => {
    expect(ride('@.b ###').play('attack*20').stateOf('bat')).toBe('dazed');
    expect(ride('@..b ####').play('attack*20').stateOf('bat')).toBe('flying');
  });

  test('swings the way that the rider faces', () => {
    expect(ride('b.@ ###').play('attack*20').stateOf('bat')).toBe('flying');
    expect(ride('b.@ ###').play('left attack*20').stateOf('bat')).toBe('dazed');
  });

  test('swings in the air', () => {
    const map = '..b ... ... @.. ###';
    expect(ride(map).play('attack*30').stateOf('bat')).toBe('flying');
    expect(ride(map).play('jump*12 jump+attack*12').stateOf('bat')).toBe('dazed');
  });

  test('does not reach through a wall', () => {
    expect(ride('@#b ###').play('right*20 attack*20').stateOf('bat')).toBe('flying');
  });

  test('swings once for each press', () => {
    const { cues } = ride('@ #').play('attack*60 idle attack*60');
    expect(cues.filter((cue) => cue === 'swung')).toHaveLength(2);
  });
});

describe('a stomp', () => {
  test.each([
    ['imp', 'i', 'squashed'],
    ['hound', 'h', 'squashed'],
    ['goblin', 'g', 'squashed'],
    ['bat', 'b', 'dazed'],
  ])('beats the %s, scores, and bounces the rider', (kind, symbol, state) => {
    const run = ride(shaft(symbol));
    run.until('bouncing');
    expect([run.stateOf(kind), run.hearts, run.score, run.jumps]).toEqual([state, 3, 50, 0]);
  });

  test('bounces higher with jump held', () => {
    const top = (buttons) => {
      const run = ride(shaft('i'));
      run.until('bouncing');
      return Math.min(...run.trace(`${buttons}*30`, ({ feet }) => feet));
    };
    expect(top('jump')).toBeLessThan(top('idle') - 0.5);
  });
});

test.each([...'iuhgb'])('running into the enemy %s costs a heart', (symbol) => {
  const run = ride(`@..${symbol} ####`);
  run.until('hurt', 'right');
  expect([run.hearts, run.score]).toEqual([2, 0]);
});

test.each([
  ['imp', 'i'],
  ['urchin', 'u'],
  ['hound', 'h'],
  ['goblin', 'g'],
])('the %s is lost down a pit, for no score', (kind, symbol) => {
  const run = ride(`@#.${symbol}. ##...`).play('idle*60');
  expect([run.stateOf(kind), run.score]).toEqual(['gone', 0]);
});

describe('an imp', () => {
  test.each([
    ['walls', '@#..i..#. #########'],
    ['edges', '@...i.... #.#####..'],
    ['spikes and lava', '@^..i..~. #########'],
  ])('patrols between %s', (_, map) => {
    expect(span(ride(map), 'imp', 'idle*600')).toEqual([2, 6]);
  });

  test('is defeated by one swing', () => {
    const run = ride('@.i ###');
    expect(statesOf(run, 'imp', 'attack*90')).toEqual(['defeated', 'gone']);
    expect(run.score).toBe(50);
  });
});

describe('an urchin', () => {
  test('hurts a rider who lands on its spikes', () => {
    const run = ride(shaft('u')).play('idle*25');
    expect([run.hearts, run.stateOf('urchin')]).toEqual([2, 'walking']);
  });

  test('is flipped by the bag, and rights itself', () => {
    const states = statesOf(ride('@.u ###'), 'urchin', 'attack*240');
    expect(states).toEqual(['flipped', 'stirring', 'walking']);
  });

  test('is harmless while flipped, and can then be stomped or struck', () => {
    const flipped = () => ride('@.u ###').play('attack*20');
    expect(flipped().play('right*60').hearts).toBe(3);
    expect(statesOf(flipped(), 'urchin', 'idle attack*6')).toContain('defeated');
    expect(statesOf(flipped(), 'urchin', 'right+jump*60')).toContain('squashed');
  });
});

describe('a bat', () => {
  test('flies its beat', () => {
    const run = ride('.b.... ...... @..... ######', { legend: { b: 'bat(3,0)' } });
    expect(span(run, 'bat', 'idle*300')).toEqual([1, 4]);
  });

  test('is only ever dazed, and scores once', () => {
    const run = ride('@.b ###');
    expect(statesOf(run, 'bat', 'attack*120')).toEqual(['dazed', 'returning', 'flying']);
    expect([run.play('idle attack').stateOf('bat'), run.score]).toEqual(['dazed', 50]);
  });
});

describe('a hound', () => {
  test('notices the rider, charges, and is stunned by a wall', () => {
    const run = ride('.....@.....h ############');
    expect(statesOf(run, 'hound', 'idle*100')).toEqual(['alert', 'charging', 'stunned']);
    expect(run.hearts).toBe(2);
  });

  test.each([
    ['through a wall', '@..#..h #######'],
    ['from far off', '@...........h #############'],
  ])('does not notice the rider %s', (_, map) => {
    expect(statesOf(ride(map), 'hound', 'idle*300')).toEqual(['watching']);
  });

  test('is stunned by one swing and defeated by a second', () => {
    const states = statesOf(ride('@.h ###'), 'hound', 'attack*20 idle attack*60');
    expect(states).toEqual(['stunned', 'defeated', 'gone']);
  });
});

describe('a goblin', () => {
  const RANGE = '@.......g #########';

  test('winds up, then lobs a bone at where the rider stands', () => {
    const run = ride(RANGE);
    expect(statesOf(run, 'goblin', 'idle*100')).toEqual(['windingUp', 'throwing', 'resting']);
    expect(run.hearts).toBe(2);
  });

  test('misses a rider who moves', () => {
    expect(ride(RANGE).play('idle*50 right*15 idle*60').hearts).toBe(3);
  });

  test('is defeated by its own bone, batted back', () => {
    const run = ride(RANGE).play('idle*78 attack*50');
    expect([run.stateOf('goblin'), run.hearts, run.score]).toEqual(['defeated', 3, 50]);
  });
});

describe('a goblin on a hoist', () => {
  const GATE = `${'......... '.repeat(3)} ......g.. ......m.. ${'......... '.repeat(3)} @........ #########`;
  const gate = (setup?) => ride(GATE, { legend: { m: 'platform(-4,5)' }, setup });

  test('holds it for as long as he stands', () => {
    const run = gate({ invincible: true });
    expect(changes(run.trace('idle*600', () => run.stateOf('platform')))).toEqual(['atStart']);
    expect(run.all('goblin')[0].y).toBe(gate().all('goblin')[0].y);
  });

  test('lets it go to a rider who swings in a window of at least a fifth of a second', () => {
    const freed = Array.from({ length: 40 }, (_, late) =>
      gate().play(`idle*${60 + late} attack*90`),
    ).filter((run) => run.hearts === 3 && run.stateOf('platform') === 'outbound');
    expect(freed.length).toBeGreaterThanOrEqual(12);
  });
});
