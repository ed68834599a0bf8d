import { describe, expect, test } from 'vitest';
import {
  and,
  assign,
  createMachine,
  emit,
  enqueueActions,
  fromCallback,
  log,
  not,
  raise,
  sendTo,
  spawnChild,
  stateIn,
  stopChild,
} from 'xstate';
import { Chart } from '@/lib/engine/chart';
import { effect } from '@/machines/effect';

const IMPLEMENTATIONS = {
  actions: { plain: () => {}, proper: effect, hidden: enqueueActions(() => {}) },
  actors: { child: fromCallback(() => {}) },
  guards: { misplaced: stateIn({ outer: 'nowhere' }) },
  delays: { half: 0.5, computed: () => 3, missing: () => undefined, negative: () => -1 },
};

/** A chart in which the event `go` leads to the state `outer.inner`. */
function chartWith(inner) {
  const states = { idle: { on: { go: 'outer' } }, outer: { initial: 'inner', states: { inner } } };
  return new Chart(createMachine({ id: 'toy', initial: 'idle', states }, IMPLEMENTATIONS));
}

const enter = (chart) => chart.next(chart.start().snapshot, 'go');
const PING = { type: 'ping' };

describe('building a chart', () => {
  test.each([
    ['an inline action', { entry: () => {} }],
    ['an inline action', { exit: effect }],
    ['an inline action', { on: { poke: { actions: () => {} } } }],
    ['an inline action', { after: { 5: { actions: () => {} } } }],
    ['an inline action', { always: { guard: () => false, actions: () => {} } }],
    ['an inline action', { initial: { target: 'a', actions: () => {} }, states: { a: {} } }],
    ['the plain action "plain"', { entry: 'plain' }],
    ['the action "unknown", which is not declared', { entry: 'unknown' }],
    ['params to the effect "proper"', { entry: { type: 'proper', params: 1 } }],
    ['"invoke"', { invoke: { src: 'child' } }],
    ['"spawnChild"', { entry: spawnChild('child') }],
    ['"stopChild"', { entry: stopChild('child') }],
    ['"sendTo"', { entry: sendTo('child', PING) }],
    ['"log"', { entry: log('hello') }],
    ['"enqueueActions"', { entry: enqueueActions(() => {}) }],
    ['"enqueueActions"', { entry: 'hidden' }],
    ['"emit" with a computed event or a payload', { entry: emit({ ...PING, volume: 2 }) }],
    ['"raise" with a computed event or a payload', { entry: raise(() => PING) }],
    ['"ping" with a computed delay', { entry: raise(PING, { delay: 'computed' }) }],
    ['the delay "soon"', { after: { soon: {} } }],
    ['the delay "half"', { after: { half: {} } }],
    ['the delay "-2"', { entry: raise(PING, { delay: -2 }) }],
    ['the guard "unknown"', { on: { poke: { guard: not(and(['unknown'])) } } }],
    ['{"outer":"nowhere"}, which is not a state', { on: { poke: { guard: 'misplaced' } } }],
    ['"#nowhere", which is not a state', { on: { poke: { guard: stateIn('#nowhere') } } }],
  ])('refuses %s, and names the chart and the state', (problem, inner) => {
    expect(() => chartWith(inner)).toThrow('In the chart "toy", the state "outer.inner"');
    expect(() => chartWith(inner)).toThrow(problem);
  });

  test('accepts effects, cues, timers and guards on real states', () => {
    const chart = chartWith({
      entry: ['proper', emit(PING)],
      after: { computed: { guard: and([stateIn({ outer: 'inner' }), stateIn('#toy.outer')]) } },
    });
    expect(enter(chart).actions).toMatchObject([
      { kind: 'effect', name: 'proper' },
      { kind: 'cue', name: 'ping' },
      { kind: 'timer', ticks: 3 },
    ]);
  });
});

test.each([
  ['spawns an actor', { entry: assign(({ spawn }) => void spawn('child')) }],
  ['"seen" in its context', { entry: assign({ seen: () => new Set() }) }],
  ['"ratio" in its context', { entry: assign({ ratio: () => NaN }) }],
  ['due in undefined ticks', { after: { missing: {} } }],
  ['due in -1 ticks', { after: { negative: {} } }],
])('what a function hides is refused when it runs: %s', (problem, inner) => {
  const chart = chartWith(inner);
  expect(() => enter(chart)).toThrow('In the chart "toy", the state "inner"');
  expect(() => enter(chart)).toThrow(problem);
});

describe('the cache', () => {
  const CAPACITY = 8;
  const counter = createMachine({
    context: ({ input }) => ({ count: input ?? 0 }),
    on: { add: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
  });

  function count(chart, times) {
    let { snapshot } = chart.start();
    for (let done = 0; done < times; done++) ({ snapshot } = chart.next(snapshot, 'add'));
    return snapshot;
  }

  test('stays within its capacity, however far a context grows', () => {
    const chart = new Chart(counter, CAPACITY);
    const first = chart.start().snapshot;
    expect(count(chart, 100).xstate.context).toEqual({ count: 100 });
    expect(chart.reached().length).toBeLessThanOrEqual(CAPACITY);
    expect(first.results.size).toBe(0);
  });

  test('stays within its capacity, however many inputs there are', () => {
    const chart = new Chart(counter, CAPACITY);
    const first = chart.start(0);
    expect(chart.start(0)).toBe(first);
    for (let input = 1; input < 100; input++) chart.start(input);
    expect(chart.start(0)).not.toBe(first);
  });

  test('leaves a snapshot that it has dropped working as before', () => {
    const chart = new Chart(counter, CAPACITY);
    const dropped = count(chart, 1);
    count(chart, 100);
    expect(chart.reached()).not.toContain(dropped);
    expect(chart.next(dropped, 'unheard').snapshot).toBe(dropped);
    expect(chart.next(dropped, 'add').snapshot.xstate.context).toEqual({ count: 2 });
  });
});
