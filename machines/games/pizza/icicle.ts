import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { HazardEvent, HazardTag } from './enemy';

export const icicleChart = setup({
  types: { events: {} as { type: HazardEvent | 'sawRider' }, tags: {} as HazardTag },
  actions: { goHome: effect },
}).createMachine({
  id: 'icicle',
  description: 'Falls in time to meet a rider who runs. Dash under it, or let it drop first.',
  initial: 'whole',
  states: {
    whole: {
      description: 'Hurts to touch.',
      tags: 'harmful',
      initial: 'hanging',
      on: { struck: 'shattered', blocked: 'shattered' },
      states: {
        hanging: { description: 'Waits for the rider to come near.', on: { sawRider: 'shaking' } },
        shaking: {
          description: 'About to fall.',
          entry: emit({ type: 'cracked' }),
          after: { 20: 'falling' },
        },
        falling: { description: 'Falls.' },
      },
    },
    shattered: {
      description: 'Gone for now.',
      entry: [emit({ type: 'shattered' }), 'goHome'],
      after: { 150: 'forming' },
    },
    forming: { description: 'Grows back, still harmless.', after: { 30: 'whole' } },
  },
});
