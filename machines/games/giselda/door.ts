import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A key opens a lock, a cleared area a shutter, its switches a gate, a bomb rubble and fire thorns. */
export type DoorKind = 'lock' | 'shutter' | 'gate' | 'rubble' | 'thorns';

export const doorChart = setup({
  types: {
    context: {} as { kind: DoorKind },
    input: {} as { kind: DoorKind },
    events: {} as { type: 'keyTurned' | 'cleared' | 'switched' | 'blasted' | 'burnt' },
  },
  actions: { spendKey: effect, clearDoorway: effect },
  guards: { is: ({ context }, kind: DoorKind) => context.kind === kind },
}).createMachine({
  id: 'door',
  description: 'A lock, a shutter, a gate, rubble or thorns. None closes again.',
  context: ({ input }) => input,
  initial: 'shut',
  states: {
    shut: {
      description: 'Waits for a key, a cleared area, its switches, a bomb or fire.',
      on: {
        keyTurned: {
          guard: { type: 'is', params: 'lock' },
          target: 'opening',
          actions: 'spendKey',
        },
        cleared: { guard: { type: 'is', params: 'shutter' }, target: 'opening' },
        switched: { guard: { type: 'is', params: 'gate' }, target: 'opening' },
        blasted: { guard: { type: 'is', params: 'rubble' }, target: 'opening' },
        burnt: { guard: { type: 'is', params: 'thorns' }, target: 'opening' },
      },
    },
    opening: {
      description: 'Draws back. The hero can already pass.',
      entry: ['clearDoorway', emit({ type: 'opened' })],
      after: { 18: 'open' },
    },
    open: { description: 'Open for good.', type: 'final' },
  },
});
