import { expect, test } from 'vitest';
import { viewerChart } from '@/machines/screens/viewer';
import { driverOf } from '../driver';

const { start, unused } = driverOf(viewerChart);
const open = ({ atEnd = false } = {}) => start({ guards: { atEnd: () => atEnd } });

test('a replay plays at once, and pauses and goes on from where it was', () => {
  const run = open();
  expect(run.hasTag('ticking')).toBe(true);
  expect(run.send('toggled').hasTag('ticking')).toBe(false);
  expect([run.send('toggled').hasTag('ticking'), run.takeActions()]).toEqual([true, []]);
});

test('looking away pauses it', () => {
  expect(open().send('lookedAway').state).toBe('paused');
});

test('it stands still while the timeline is held, and seeks', () => {
  const run = open().send('grabbed', { type: 'sought', tick: 40 });
  expect([run.hasTag('ticking'), run.takeActions()]).toEqual([false, [['seek', 40]]]);
  expect(run.send('released').hasTag('ticking')).toBe(true);
});

test('using the timeline does not start a paused replay', () => {
  const run = open().send('toggled', 'grabbed', { type: 'sought', tick: 7 }, 'released');
  expect([run.state, run.takeActions()]).toEqual(['paused', [['seek', 7]]]);
});

test('a step pauses it', () => {
  const run = open().send({ type: 'stepped', ticks: -1 });
  expect([run.state, run.takeActions()]).toEqual(['paused', [['move', -1]]]);
});

test('its speed changes without stopping it', () => {
  const run = open().send({ type: 'speedPicked', speed: 4 });
  expect([run.state, run.context.speed]).toEqual(['playing.rolling', 4]);
});

test('it pauses a second after its end, and plays again from the start', () => {
  const run = open({ atEnd: true }).send('ranOut');
  expect([999, 1].map((ms) => run.wait(ms).state)).toEqual(['playing.outro', 'paused']);
  expect([run.send('toggled').state, run.takeActions()]).toEqual([
    'playing.rolling',
    [['seek', 0]],
  ]);
});

test('it plays on if it was wound back during that second', () => {
  expect(open({ atEnd: false }).send('ranOut').wait(1000).state).toBe('playing.rolling');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});
