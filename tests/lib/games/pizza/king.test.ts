import { expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { bossHealth } from '@/lib/games/pizza/entities/boss';
import { TILE } from '@/lib/games/pizza/tuning';
import { ARENA, changes, ride } from './ride';

const arena = () => ride(ARENA, { setup: { invincible: true } });
const king = (run) => run.all('king')[0];
const gap = (run) => centreX(king(run)) / TILE - run.x;
const toward = (run) => (gap(run) < 0 ? 'left' : 'right');

/** Lets him attack until he is winded, following when he charges, and lists what he did. */
function watchRound(run) {
  const states = [];
  run.until(() => run.stateOf('king') === 'glaring');
  while (states.at(-1) !== 'winded' && states.length < 2000) {
    states.push(run.stateOf('king'));
    if (states.at(-1) !== 'winded') run.play(states.at(-1) === 'charging' ? toward(run) : 'idle');
  }
  return changes(states);
}

function closeIn(run) {
  if (Math.abs(gap(run)) > 1.5) run.until(() => Math.abs(gap(run)) <= 1.5, toward(run));
  return run;
}

/** Fights some rounds, wounding him at the end of each. */
function fight(run, rounds) {
  for (let round = 0; round < rounds; round++) {
    watchRound(run);
    closeIn(run).play(`${toward(run)} attack*20`);
  }
  return run;
}

test('the king waits until he sees the rider', () => {
  const run = ride(`@${'.'.repeat(24)}K.. ${'#'.repeat(28)}`).play('idle*100');
  expect(run.stateOf('king')).toBe('waiting');
  expect(run.play('right*70').stateOf('king')).toBe('roaring');
});

test.each([
  [1, 0, 'inhaling spitting crouching leaping'],
  [2, 2, 'pawing charging'],
  [3, 4, 'inhaling spitting pawing charging crouching leaping'],
])('phase %i begins after %i wounds, and goes: %s', (_, wounds, attacks) => {
  const run = fight(arena(), wounds);
  expect(bossHealth(king(run))).toBe(6 - wounds);
  expect(watchRound(run).join(' ')).toBe(`glaring ${attacks} winded`);
});

test.each([
  [1, 0],
  [3, 4],
])('he spits %i fireballs after %i wounds', (fireballs, wounds) => {
  const run = fight(arena(), wounds);
  run.until(() => run.stateOf('king') === 'spitting');
  expect(run.all('fireball')).toHaveLength(fireballs);
});

test('his fireball hurts', () => {
  const run = ride(ARENA);
  run.until('hurt');
  expect([run.hearts, run.all('fireball').length]).toEqual([2, 1]);
});

test('his landing sends a wave each way', () => {
  const run = arena().play('right*30');
  watchRound(run);
  expect(run.all('wave').map(({ facing }) => facing)).toEqual([-1, 1]);
});

test('his crash into a wall brings embers down, after a warning', () => {
  const run = fight(arena(), 2);
  watchRound(run);
  const states = run.trace('idle*120', () => run.stateOf('ember'));
  expect(changes(states)).toEqual(['warning', 'flying', 'gone']);
});

test('the bag does nothing until he is winded', () => {
  const run = closeIn(arena()).play('attack*6 idle*14 '.repeat(4));
  expect(bossHealth(king(run))).toBe(6);
});

test('a stomp wounds him while he is winded', () => {
  const run = arena();
  watchRound(run);
  run.play('jump*60');
  expect(bossHealth(king(run))).toBe(5);
});

test('his own fireball, batted back, winds him early', () => {
  const run = ride(ARENA);
  run.until(() => run.all('fireball').some((shot) => centreX(shot) / TILE - run.x < 2));
  expect(run.play('attack*35').stateOf('king')).toBe('winded');
  expect([run.hearts, run.all('wave')]).toEqual([3, []]);
});

test('a lost life starts the fight again', () => {
  const run = fight(arena(), 3).play('retry idle*75');
  expect(bossHealth(king(run))).toBe(6);
});

test('six wounds leave him hungry, and handing him the pizza wins', () => {
  const run = fight(arena(), 6);
  run.until(() => Math.abs(gap(run)) > 3, run.x < 15 ? 'right' : 'left');
  run.play('idle*200');
  expect([run.stateOf('king'), run.outcome, run.score]).toEqual(['begging', 'playing', 1000]);
  expect(run.world.things).toHaveLength(1);
  run.play(`${toward(run)}*60`);
  expect([run.stateOf('king'), run.outcome, run.score]).toEqual(['eating', 'won', 1200]);
});
