import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

type ShotEvent = 'hitTarget' | 'hitBunker' | 'hitShot' | 'hitShield' | 'hitEdge' | 'defused';

export const shotChart = setup({
  types: { events: {} as { type: ShotEvent } },
  actions: { splash: effect, erode: effect },
}).createMachine({
  id: 'shot',
  description: 'The cannon’s shot, or an invader’s bomb.',
  initial: 'flying',
  states: {
    flying: {
      description: 'In flight.',
      on: {
        hitTarget: 'spent',
        hitBunker: { target: 'spent', actions: ['erode', 'splash', emit({ type: 'chipped' })] },
        hitShot: { target: 'spent', actions: ['splash', emit({ type: 'cancelled' })] },
        hitShield: { target: 'spent', actions: ['splash', emit({ type: 'deflected' })] },
        defused: { target: 'spent', actions: 'splash' },
        hitEdge: { target: 'spent', actions: ['splash', emit({ type: 'missed' })] },
      },
    },
    spent: { description: 'Has hit something, and is removed.', type: 'final' },
  },
});
