import { describe, expect, test } from 'vitest';
import { assign, cancel, createMachine, emit, raise } from 'xstate';
import { Behaviour, is, send, stateOf, wake } from '@/lib/engine/behaviour';
import { newWorld } from '@/lib/engine/world';
import { effect } from '@/machines/effect';

const BOX = { x: 0, y: 0, width: 4, height: 2 };
const explode = assign(() => {
  throw new Error('Boom');
});

/** One entity under a chart that starts in `a`. */
function drive(states, effects = {}, rest = {}) {
  const actions = Object.fromEntries(Object.keys(effects).map((name) => [name, effect]));
  const machine = createMachine({ id: 'toy', initial: 'a', states, ...rest }, { actions });
  const behaviour = new Behaviour(machine, effects);
  const world = newWorld({ seed: 0 }, {});
  const entity = behaviour.create(BOX, 0);
  const send = (event) => behaviour.send(entity, event, world);
  const wait = (ticks, who = entity) => {
    for (let tick = 0; tick < ticks; tick++) {
      world.tick++;
      behaviour.wake(who, world);
    }
    return who.chartState.snapshot.state;
  };
  return { behaviour, world, entity, send, wait };
}

describe('timers', () => {
  const fuse = {
    a: { after: { 5: 'b' }, on: { leave: 'c', poke: { target: 'a', reenter: true } } },
    b: {},
    c: { on: { back: 'a' } },
  };

  test('fire on their tick, those of the first state included', () => {
    const { wait, entity } = drive(fuse);
    expect([wait(4), wait(1), entity.chartState.since]).toEqual(['a', 'b', 5]);
  });

  test('are cancelled when their state is left', () => {
    const { wait, send } = drive(fuse);
    wait(3);
    send('leave');
    send('back');
    expect([wait(4), wait(1)]).toEqual(['a', 'b']);
  });

  test('start again when their state is re-entered', () => {
    const { wait, send } = drive(fuse);
    wait(3);
    send('poke');
    expect([wait(4), wait(1)]).toEqual(['a', 'b']);
  });

  test('belong to one entity, and a copy keeps its own', () => {
    const { wait, send, entity } = drive(fuse);
    const copy = { ...entity };
    send('leave');
    expect([wait(5, copy), wait(5)]).toEqual(['b', 'c']);
  });

  test('can be raised and cancelled by id', () => {
    const entry = raise({ type: 'ring' }, { delay: 3, id: 'bell' });
    const states = { a: { entry, on: { ring: 'b', hush: { actions: cancel('bell') } } }, b: {} };
    const hushed = drive(states);
    hushed.send('hush');
    expect([drive(states).wait(3), hushed.wait(9)]).toEqual(['b', 'a']);
  });

  test('fire soonest first, and one of no ticks fires in the same tick', () => {
    const states = { a: { after: { 9: 'd', 2: 'b' } }, b: { after: { 0: 'c' } }, c: {}, d: {} };
    expect(drive(states).wait(2)).toBe('c');
  });

  test('are not set by a raise without a delay, which has already run', () => {
    const { send, wait } = drive({
      a: { on: { go: { target: 'b', actions: raise({ type: 'go' }) } } },
      b: { on: { go: 'c' } },
      c: { on: { go: 'a' } },
    });
    send('go');
    expect([wait(0), wait(5)]).toEqual(['c', 'c']);
  });
});

describe('actions', () => {
  test('run in order, on leaving, on the way and on entering, every time', () => {
    const log = [];
    const names = ['leave', 'cross', 'enter'];
    const effects = Object.fromEntries(names.map((name) => [name, () => log.push(name)]));
    const a = { exit: 'leave', on: { go: { target: 'b', actions: 'cross' } } };
    const { send } = drive({ a, b: { entry: 'enter', on: { go: 'a' } } }, effects);
    ['go', 'go', 'go'].forEach(send);
    expect(log).toEqual([...names, ...names]);
  });

  test('that emit become cues at the centre of the entity', () => {
    const { send, world } = drive({ a: { on: { go: { actions: emit({ type: 'ping' }) } } } });
    expect([send('go'), send('unheard')]).toEqual([true, false]);
    expect(world.cues).toEqual([{ type: 'ping', x: 2, y: 1 }]);
  });

  test('may send the entity another event', () => {
    const states = { a: { on: { go: 'b' } }, b: { entry: 'again', on: { go: 'c' } }, c: {} };
    const toy = drive(states, { again: () => toy.send('go') });
    toy.send('go');
    expect(toy.wait(0)).toBe('c');
  });

  test('that nothing carries out are a mistake', () => {
    expect(() => drive({ a: {} }, { lost: undefined })).toThrow('Nothing carries out "lost"');
  });

  test('that the chart does not declare as effects are a mistake', () => {
    const machine = createMachine({ id: 'toy' }, { actions: { count: assign({}) } });
    for (const name of ['misspelt', 'count']) {
      expect(() => new Behaviour(machine, { [name]: () => {} })).toThrow(
        `The chart "toy" does not declare "${name}" as an effect`,
      );
    }
  });

  test('on the world are a mistake in the first state', () => {
    expect(() => drive({ a: { entry: emit({ type: 'ping' }) } })).toThrow('cannot act');
  });

  test('that throw are not swallowed, at the start or later', () => {
    expect(() => drive({ a: { entry: explode } })).toThrow();
    expect(() => drive({ a: { on: { go: { actions: explode } } } }).send('go')).toThrow();
  });
});

describe('snapshots', () => {
  test('are one object for the same state and context, and two for another context', () => {
    const flip = { actions: assign({ on: ({ context }) => !context.on }) };
    const { send, entity, behaviour } = drive(
      { a: { on: { flip } } },
      {},
      { context: { on: false } },
    );
    const { snapshot } = entity.chartState;
    send('flip');
    expect(behaviour.context(entity)).toEqual({ on: true });
    send('flip');
    expect(entity.chartState.snapshot).toBe(snapshot);
    expect(behaviour.chart.reached()).toHaveLength(2);
  });

  test('answer to the name of every active state, and to tags', () => {
    const a = { tags: 'hot', initial: 'inner', states: { inner: {} } };
    const { behaviour, entity } = drive({ a, b: {} });
    const answers = ['a', 'inner', 'hot', 'b'].map((name) => behaviour.is(entity, name));
    expect(answers).toEqual([true, true, true, false]);
  });

  test('keep what a history state remembers', () => {
    const inner = { one: { on: { turn: 'two' } }, two: {}, last: { type: 'history' } };
    const { send, wait } = drive({
      a: { initial: 'one', states: inner, on: { pause: 'b' } },
      b: { on: { resume: 'a.last' } },
    });
    ['pause', 'resume', 'turn', 'pause', 'resume'].forEach(send);
    expect(wait(0)).toBe('two');
  });

  test('of a finished chart hear neither events nor timers', () => {
    const states = { a: { on: { end: 'b' } }, b: { type: 'final' } };
    const root = { on: { revive: '.a' }, entry: raise({ type: 'revive' }, { delay: 2 }) };
    const { send, wait, entity } = drive(states, {}, root);
    send('end');
    expect([send('revive'), wait(5), entity.chartState.snapshot.done]).toEqual([false, 'b', true]);
  });
});

test('an entity can be driven without knowing which chart it has', () => {
  const { entity, world } = drive({
    a: { on: { go: 'b' } },
    b: { after: { 0: 'c' } },
    c: { tags: 'hot' },
  });
  expect([send(entity, 'unheard', world), send(entity, 'go', world)]).toEqual([false, true]);
  expect([stateOf(entity), is(entity, 'hot')]).toEqual(['b', false]);
  wake(entity, world);
  expect([stateOf(entity), is(entity, 'hot')]).toEqual(['c', true]);
});
