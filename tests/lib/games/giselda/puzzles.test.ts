import { describe, expect, test } from 'vitest';
import { area, TinyRun, room, stateOf } from './tiny';

const doorsLeft = (run) => run.world.doors.length;

describe('doors', () => {
  test('a lock stays shut without a key, and says so once', () => {
    const run = new TinyRun(room('c.L.')).play('right*90');
    expect([run.at[0], run.count('locked')]).toEqual([12.5, 1]);
  });

  test('a key opens one lock', () => {
    const run = new TinyRun(room('ckL.L.')).play('right*150');
    expect([run.at[0], run.hero.keys, doorsLeft(run)]).toEqual([22.5, 0, 1]);
  });

  test('clearing an area opens its shutters and shows its prize', () => {
    const run = new TinyRun({
      '0-0.txt': area('wwwwwww wcK.JSr wwwwwww'),
      '0-1.txt': area('wwww l.Uw wwww'),
    }).play('right*10');
    expect([run.hero.keys, doorsLeft(run)]).toEqual([0, 1]);
    run.play('idle*30 attack idle*60');
    expect([run.hero.keys, doorsLeft(run)]).toEqual([1, 0]);
  });

  test('a door that he comes in by from behind is open', () => {
    const run = new TinyRun({
      '0-0.txt': area('www wcr www'),
      '0-1.txt': area('wwww lL.w wwww'),
    }).play('right*90');
    expect([run.at[0], doorsLeft(run)]).toEqual([12.5, 0]);
  });
});

describe('blocks', () => {
  test('leaning on one moves it by its own size, and a touch does not', () => {
    const run = new TinyRun(room('cP..'));
    const { x, width } = run.world.blocks[0];
    expect(run.play('right*6 idle*30').world.blocks[0].x).toBe(x);
    expect(run.play('right*12 idle*30').world.blocks[0].x).toBe(x + width);
  });

  test.each(['w', '~', 'P'])('one does not move into %s', (tile) => {
    expect(new TinyRun(room(`cP${tile}.`)).play('right*60').count('scraped')).toBe(0);
  });

  test('a gate opens when every plate has its block', () => {
    const run = new TinyRun(room('_PcP_G')).play('left*40');
    expect([run.count('switched'), doorsLeft(run)]).toEqual([1, 1]);
    expect(doorsLeft(run.play('right*90'))).toBe(0);
  });

  test('a wedged one is back in its place when he returns', () => {
    const run = new TinyRun({
      '0-0.txt': area('wwwww lcP.w wwwww'),
      '0--1.txt': area('www w.r www'),
    });
    const { x } = run.world.blocks[0];
    expect(run.play('right*60').world.blocks[0].x).toBeGreaterThan(x);
    run.until(() => run.count('crossed') === 1, 'left');
    run.until(() => run.count('crossed') === 2, 'right');
    expect(run.world.blocks[0].x).toBe(x);
  });
});

describe('the boomerang', () => {
  const armed = (tiles) => new TinyRun(room(`cb${tiles}`)).play('right*10 idle*55');

  test('must be found first', () => {
    expect(new TinyRun(room('c..')).play('item idle*10').count('threw')).toBe(0);
  });

  test('strikes a crystal across water, which a beam does not', () => {
    const run = armed('~~iG').play('attack idle*60');
    expect(doorsLeft(run)).toBe(1);
    expect(doorsLeft(run.play('item idle*60'))).toBe(0);
  });

  test('fetches a key', () => {
    expect(armed('~~k').play('item idle*60').hero.keys).toBe(1);
  });

  test('stuns a monster without hurting it', () => {
    const { monster } = armed('~~U').play('item idle*60');
    expect([stateOf(monster), monster.health]).toEqual(['dazed', 2]);
  });
});

test('the sword strikes a crystal', () => {
  expect(doorsLeft(new TinyRun(room('ciG')).play('right+attack idle*40'))).toBe(0);
});

test('treasure scores once, even after dying', () => {
  expect(new TinyRun(room('cg$')).play('right*40 retry idle*90 right*40').world.score).toBe(550);
});
