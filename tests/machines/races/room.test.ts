import { expect, test } from 'vitest';
import { COUNTDOWN_MS, roomChart } from '@/machines/races/room';
import { driverOf } from '../driver';

const { start, unused } = driverOf(roomChart.provide({ delays: { timeLimit: 500, lastCall: 50 } }));

/** The guards read `facts`, which a test changes as it goes. */
function open(opening, given = {}) {
  const facts = { ...given };
  const names = Object.keys(roomChart.implementations.guards).filter((name) => name !== 'opensOn');
  const guards = Object.fromEntries(names.map((name) => [name, () => Boolean(facts[name])]));
  return { facts, run: start({ input: { opening }, guards }) };
}

function racing(given = {}) {
  const { facts, run } = open('lobby', { enoughAreReady: true, ...given });
  run.send('startAsked').wait(COUNTDOWN_MS).takeActions();
  return { facts, run };
}

test('a lobby starts by itself only when its host is among those who are ready', () => {
  const { facts, run } = open('lobby', { allAreReady: true });
  expect(run.send('changed', 'startAsked', 'levelsChanged').state).toBe('lobby');
  facts.hostIsRacing = true;
  expect(run.send('changed').takeActions()).toEqual(['beginMatch', 'beginRound']);
  expect(run.wait(COUNTDOWN_MS - 1).state).toBe('countdown');
  expect(run.wait(1).state).toBe('racing.open');
});

test('a round ends at its time limit, a while after the first win, or when the host says', () => {
  expect(racing().run.wait(499).state).toBe('racing.open');
  expect(racing().run.wait(500).state).toBe('judging.outro');
  expect(racing().run.send('endAsked').takeActions()).toEqual(['closeRound']);
  const { run } = racing();
  expect(run.send('racerWon').wait(49).send('racerWon').takeActions()).toEqual(['shortenRound']);
  expect(run.wait(1).state).toBe('judging.outro');
});

test.each([
  [false, 'results'],
  [true, 'podium'],
])('points wait for the last run to be verified', (wasLastLevel, state) => {
  const { facts, run } = racing({ wasLastLevel });
  facts.noneIsRacing = true;
  expect(run.send('changed').wait(5000).state).toBe('judging.verifying');
  facts.noneIsBeingVerified = true;
  expect([run.send('changed').state, run.takeActions()]).toEqual([
    state,
    ['closeRound', 'awardPoints'],
  ]);
});

test.each([
  ['results', ['beginRound']],
  ['podium', ['beginMatch', 'beginRound']],
])('after the %s, the next round starts when all are ready or the host says', (state, actions) => {
  const after = (event, facts) => open(state, facts).run.send(event).takeActions();
  expect(open(state).run.send('changed', 'startAsked').state).toBe(state);
  expect(after('changed', { allAreReady: true, hostIsRacing: true })).toEqual(actions);
  expect(after('startAsked', { enoughAreReady: true })).toEqual(actions);
});

test('a host who only watches says when a rematch starts, but not each later round', () => {
  expect(open('podium', { allAreReady: true }).run.send('changed').state).toBe('podium');
  expect(open('results', { allAreReady: true }).run.send('changed').state).toBe('countdown');
});

test('the host can end a match between its rounds', () => {
  const { run } = open('results');
  expect([run.send('endAsked').state, run.takeActions()]).toEqual(['podium', ['cutMatchShort']]);
});

test('other levels lead from the podium back to the lobby', () => {
  expect(open('podium').run.send('levelsChanged').state).toBe('lobby');
  expect(open('results').run.send('levelsChanged').state).toBe('results');
});

test('every state and transition has been used', () => expect(unused()).toEqual([]));
