import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A prize shows itself when its area is cleared, and a monster's drop does not last. */
export type Origin = 'placed' | 'prize' | 'drop';

export const pickupChart = setup({
  types: {
    context: {} as { origin: Origin },
    input: {} as { origin: Origin },
    events: {} as { type: 'cleared' | 'hooked' | 'touched' },
  },
  actions: { give: effect },
  guards: {
    isOnShow: ({ context }) => context.origin !== 'prize',
    isDrop: ({ context }) => context.origin === 'drop',
  },
}).createMachine({
  id: 'pickup',
  context: ({ input }) => input,
  initial: 'hidden',
  states: {
    hidden: {
      always: { guard: 'isOnShow', target: 'loose' },
      on: { cleared: { target: 'loose', actions: emit({ type: 'revealed' }) } },
    },
    loose: {
      initial: 'lying',
      on: { touched: 'taken' },
      states: {
        lying: { on: { hooked: 'carried' }, after: { 420: { guard: 'isDrop', target: 'fading' } } },
        fading: { on: { hooked: 'carried' }, after: { 120: '#pickup.lost' } },
        carried: {},
      },
    },
    taken: { type: 'final', entry: 'give' },
    lost: { type: 'final' },
  },
});
