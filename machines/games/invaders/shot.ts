import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** The cannon's shot or an invader's bomb. */
export const shotChart = setup({
  types: { events: {} as { type: 'hitTarget' | 'hitBunker' | 'hitShot' | 'hitEdge' } },
  actions: { splash: effect, erode: effect },
}).createMachine({
  id: 'shot',
  initial: 'flying',
  states: {
    flying: {
      on: {
        hitTarget: 'spent',
        hitBunker: { target: 'spent', actions: ['erode', 'splash', emit({ type: 'chipped' })] },
        hitShot: { target: 'spent', actions: ['splash', emit({ type: 'cancelled' })] },
        hitEdge: { target: 'spent', actions: ['splash', emit({ type: 'missed' })] },
      },
    },
    spent: { type: 'final' },
  },
});
