import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { driverOf } from './driver';

test('the driver names the states and guarded choices that no run has used', () => {
  const door = createMachine({
    id: 'door',
    initial: 'shut',
    states: {
      shut: { on: { pushed: [{ guard: 'locked', target: 'rattling' }, { target: 'open' }] } },
      rattling: {},
      open: {},
    },
  });
  const { start, unused } = driverOf(door);
  start({ guards: { locked: () => false } }).send('pushed');
  expect(unused()).toEqual(['door.shut on pushed, choice 1', 'door.rattling']);
  start({ guards: { locked: () => true } }).send('pushed');
  expect(unused()).toEqual([]);
});
