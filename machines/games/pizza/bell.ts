import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact, HazardTag } from './enemy';

const lifter = setup({
  types: { events: {} as { type: Contact }, tags: {} as HazardTag },
  actions: { liftRider: effect },
});

export const bellChart = lifter.createMachine({
  id: 'bell',
  description: 'A hit with the bag lifts the rider, and gives the dash back.',
  initial: 'still',
  states: {
    still: { description: 'Waits to be hit.', on: { struck: 'ringing' } },
    ringing: {
      description: 'Cannot be hit again yet.',
      entry: ['liftRider', emit({ type: 'rang' })],
      after: { 45: 'still' },
    },
  },
});

export const sawChart = lifter.createMachine({
  id: 'saw',
  description: 'A pizza cutter on a track. To the bag it is a bell.',
  initial: 'spinning',
  states: {
    spinning: { description: 'Hurts to touch.', tags: 'harmful', on: { struck: 'stalled' } },
    stalled: {
      description: 'Stopped by the bag, and harmless.',
      entry: ['liftRider', emit({ type: 'clanged' })],
      after: { 45: 'spinning' },
    },
  },
});
