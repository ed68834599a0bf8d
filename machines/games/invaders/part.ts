import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const partChart = setup({
  types: {
    context: {} as { hull: number },
    input: {} as { hull: number },
    events: {} as { type: 'opened' | 'closed' | 'hit' | 'bossFell' },
  },
  actions: {
    explode: effect,
    scoreHit: effect,
    scoreBreak: effect,
    dent: assign({ hull: ({ context }) => context.hull - 1 }),
  },
  guards: { lastPlate: ({ context }) => context.hull === 1 },
}).createMachine({
  id: 'part',
  description: 'A piece of a boss that can be broken off.',
  context: ({ input }) => ({ hull: input.hull }),
  initial: 'shut',
  on: { bossFell: '.broken' },
  states: {
    shut: { description: 'Turns away every shot and weapon.', on: { opened: 'open' } },
    open: {
      description: 'Each hit damages it.',
      on: {
        closed: 'shut',
        hit: [
          { guard: 'lastPlate', target: 'broken', actions: ['dent', 'scoreBreak'] },
          { actions: ['dent', 'scoreHit', emit({ type: 'dented' })] },
        ],
      },
    },
    broken: {
      description: 'Explodes, and is removed.',
      type: 'final',
      entry: ['explode', emit({ type: 'partBroke' })],
    },
  },
});
