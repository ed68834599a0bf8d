import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

/** While it is a `barrier`, the rider cannot walk through it. */
const barrier = setup({
  types: {
    events: {} as { type: 'rammed' | 'powered' | 'unpowered' },
    tags: {} as 'barrier' | 'floor',
  },
});

export const driftChart = barrier.createMachine({
  id: 'drift',
  description: 'A bank of snow that only a dash gets through.',
  initial: 'packed',
  states: {
    packed: { description: 'In the way.', tags: ['barrier', 'floor'], on: { rammed: 'bursting' } },
    bursting: {
      description: 'Flies apart.',
      entry: emit({ type: 'rammed' }),
      after: { 12: 'gone' },
    },
    gone: { description: 'Removed from the map.', type: 'final' },
  },
});

export const shutterChart = barrier.createMachine({
  id: 'shutter',
  description: 'A door that is open while any switch is on. It never shuts on the rider.',
  initial: 'shut',
  states: {
    shut: { description: 'In the way.', tags: ['barrier', 'floor'], on: { powered: 'open' } },
    open: { description: 'Rolled up.', on: { unpowered: 'shut' } },
  },
});

/** How long before a switch goes off it gives warning. */
export const WARNING_TICKS = 48;

export const switchChart = setup({
  types: {
    context: {} as { onTicks: number },
    input: {} as { onTicks: number },
    events: {} as { type: Contact | 'reset' },
  },
  actions: { powerUp: effect, powerDown: effect },
  delays: {
    steadyTicks: ({ context }) => context.onTicks - WARNING_TICKS,
    warningTicks: WARNING_TICKS,
  },
}).createMachine({
  id: 'switch',
  description: 'Opens the shutters for some seconds.',
  context: ({ input }) => input,
  initial: 'off',
  states: {
    off: { description: 'Waits for the bag.', on: { struck: 'on' } },
    on: {
      description: 'Another hit starts its time again.',
      entry: ['powerUp', emit({ type: 'switchedOn' })],
      exit: 'powerDown',
      initial: 'steady',
      on: { struck: { target: 'on', reenter: true }, reset: 'off' },
      states: {
        steady: { description: 'Has time left.', after: { steadyTicks: 'runningOut' } },
        runningOut: {
          description: 'About to go off.',
          entry: emit({ type: 'runningOut' }),
          after: {
            warningTicks: { target: '#switch.off', actions: emit({ type: 'switchedOff' }) },
          },
        },
      },
    },
  },
});
