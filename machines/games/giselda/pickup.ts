import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A prize shows itself when its area is cleared, a monster's drop does not last, and a ware costs gems. */
export type Origin = 'placed' | 'prize' | 'drop' | 'ware';

export const pickupChart = setup({
  types: {
    context: {} as { origin: Origin },
    input: {} as { origin: Origin },
    events: {} as { type: 'cleared' | 'hooked' | 'touched' | 'bought' },
  },
  actions: { give: effect, pay: effect },
  guards: {
    isOnShow: ({ context }) => context.origin !== 'prize',
    isWare: ({ context }) => context.origin === 'ware',
    isDrop: ({ context }) => context.origin === 'drop',
  },
}).createMachine({
  id: 'pickup',
  description: 'A key, a heart, a gem or a treasure.',
  context: ({ input }) => input,
  initial: 'hidden',
  states: {
    hidden: {
      description: 'A prize that appears when its area is cleared.',
      always: [
        { guard: 'isWare', target: 'forSale' },
        { guard: 'isOnShow', target: 'loose' },
      ],
      on: { cleared: { target: 'loose', actions: emit({ type: 'revealed' }) } },
    },
    forSale: {
      description: 'The hero can buy it, if he has the gems.',
      on: { bought: { target: 'taken', actions: 'pay' } },
    },
    loose: {
      description: 'The hero can take it.',
      initial: 'lying',
      on: { touched: 'taken' },
      states: {
        lying: {
          description: 'Lies on the floor.',
          on: { hooked: 'carried' },
          after: { 420: { guard: 'isDrop', target: 'fading' } },
        },
        fading: {
          description: 'A monster’s drop blinks before it vanishes.',
          on: { hooked: 'carried' },
          after: { 120: '#pickup.lost' },
        },
        carried: { description: 'The boomerang or the grapple is bringing it to the hero.' },
      },
    },
    taken: { description: 'The hero has it.', type: 'final', entry: 'give' },
    lost: { description: 'It vanished before it was taken.', type: 'final' },
  },
});
