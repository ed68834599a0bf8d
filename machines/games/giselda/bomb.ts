import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const FUSE_TICKS = 90;
export const BLAST_TICKS = 16;

export const bombChart = setup({
  types: { events: {} as { type: 'swallowed' } },
  actions: { blast: effect },
  delays: { fuseTicks: FUSE_TICKS, blastTicks: BLAST_TICKS },
}).createMachine({
  id: 'bomb',
  description: 'Breaks rubble, strikes switches through walls, and hurts whoever is near.',
  initial: 'fizzing',
  states: {
    fizzing: {
      description: 'Lies where it was dropped while its fuse burns.',
      on: { swallowed: 'exploding' },
      after: { fuseTicks: 'exploding' },
    },
    exploding: {
      description: 'Goes off. Only its first moment does anything.',
      entry: [emit({ type: 'exploded' }), 'blast'],
      after: { blastTicks: 'gone' },
    },
    gone: { description: 'Removed from the area.', type: 'final' },
  },
});
