import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

interface Build {
  readonly open: boolean;
}

export const gateChart = setup({
  types: {
    context: {} as Build,
    input: {} as Build,
    events: {} as { type: 'calledOpen' | 'calledShut' | 'cleared' },
  },
  actions: { reshapeTerrain: effect },
  guards: { startsOpen: ({ context }) => context.open },
}).createMachine({
  id: 'gate',
  description: 'A wall that its switches open or shut.',
  context: ({ input }) => input,
  initial: 'shut',
  states: {
    shut: {
      description: 'Solid. A gate that starts open leaves this state once, before play begins.',
      always: { guard: 'startsOpen', target: 'open', actions: assign({ open: false }) },
      on: {
        calledOpen: { target: 'open', actions: ['reshapeTerrain', emit({ type: 'gateOpened' })] },
      },
    },
    open: { description: 'Lets everything through.', on: { calledShut: 'propped' } },
    propped: {
      description: 'Shuts as soon as the player and the crates are out of its way.',
      on: {
        calledOpen: 'open',
        cleared: { target: 'shut', actions: ['reshapeTerrain', emit({ type: 'gateShut' })] },
      },
    },
  },
});
