import { describe, expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { campaign, mapText, ride } from './ride';

const FIRST = mapText('@.$.i..N ########', { header: ['next: map1.txt (2, 0)'] });
const SECOND = mapText('P...^...N #########', { header: ['prev: map0.txt (6, 0)'] });
const onStage = (stage) => (run) => run.world.levelIndex === stage;

function inSecondMap(second = SECOND, setup = {}) {
  const run = campaign([FIRST, second], setup).play('right*8 right+attack*6');
  run.until(onStage(1), 'right');
  return run;
}

describe('a single level', () => {
  test('is won at N, for 200 points', () => {
    const run = ride('@..N ####').play('right*60');
    expect(run).toMatchObject({ outcome: 'won', score: 200, state: 'cheering' });
  });

  test('has an exit that fires only when it is entered from outside', () => {
    const run = ride('...NN #####', { header: ['spawn: (3, 0)'] }).play('idle*10 right*30');
    expect(run.outcome).toBe('playing');
    expect(run.play('left*30 right*40').outcome).toBe('won');
  });

  test('keeps the way back closed', () => {
    const run = ride('P.@N ####', { header: ['prev: other.txt (1, 0)'] }).play('left*60');
    expect([run.outcome, run.world.levelIndex, Math.floor(run.x)]).toEqual(['playing', 0, 0]);
  });

  test.each([
    ['at its spawn', 'P.@N ####', 2.5, 1],
    ['at its lowest P, without a spawn', '..P. ..PN ####', 2.5, 2],
    ['on the first safe footing, without either', '.^~i..N .######', 4.5, 1],
  ])('starts %s', (_, map, x, feet) => {
    expect(ride(map)).toMatchObject({ x, feet });
  });
});

describe('a campaign', () => {
  test('leads on to the arrival that the link names, and is won at the last exit', () => {
    const run = inSecondMap();
    expect(run).toMatchObject({ x: 2.5, outcome: 'playing', score: 260 });
    expect(run.cues).toContain('newLevel');
    expect(run.play('right*200')).toMatchObject({ outcome: 'won', score: 460 });
  });

  test('leads back through P, with the hearts and lives that are left', () => {
    const run = inSecondMap().play('retry idle*170');
    run.until('hurt', 'right');
    run.until(onStage(0), 'left');
    expect(run).toMatchObject({ x: 6.5, hearts: 2, lives: 2 });
  });

  test('keeps what was taken, and pays for no tip, enemy or map twice', () => {
    const run = inSecondMap();
    run.until(onStage(0), 'left');
    expect(run.all('tip')).toEqual([]);
    run.play('left*6 left+attack*40');
    expect(run.stateOf('imp')).toBe('defeated');
    run.until(onStage(1), 'right');
    expect(run.score).toBe(260);
  });

  test('does not take from one map what was taken in another', () => {
    expect(inSecondMap(mapText('P...$N ######')).all('tip')).toHaveLength(1);
  });

  test('does not send back a rider who arrives inside P', () => {
    const run = inSecondMap(mapText('..P..N ######', { header: ['prev: map0.txt (6, 0)'] }));
    expect(run.play('idle*30 right*12').world.levelIndex).toBe(1);
    expect(run.play('left*15').world.levelIndex).toBe(0);
  });

  test('counts a step from P straight into N as entering N from outside', () => {
    const run = inSecondMap(mapText('..PN ####', { header: ['prev: map0.txt (6, 0)'] }));
    expect(run.play('right*30').outcome).toBe('won');
  });

  test('keeps P closed in a map without a prev link', () => {
    expect(inSecondMap(mapText('P...N #####')).play('left*60').world.levelIndex).toBe(1);
  });

  test.each([
    ['in a wall', '..#.@N ######', 4.5],
    ['outside the map', '@N ##', 0.5],
  ])("uses the map's own start when the arrival is %s", (_, map, x) => {
    expect(inSecondMap(mapText(map)).x).toBe(x);
  });

  test('seeds each map from its own hash, as when it is played alone', () => {
    const { world } = inSecondMap();
    expect(world.random).toBe(rankedSeed(world.course.levels[1]));
    expect(inSecondMap(SECOND, { seed: 7 }).world.random).not.toBe(world.random);
  });
});
