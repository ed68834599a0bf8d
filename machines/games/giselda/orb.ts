import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const orbChart = setup({
  types: { events: {} as { type: 'struck' | 'struckInVain' } },
  actions: { swapPegs: effect },
  delays: { ringTicks: 16 },
}).createMachine({
  id: 'orb',
  description: 'Any weapon makes it swap the dungeon’s raised and lowered pegs.',
  initial: 'still',
  states: {
    still: { description: 'Waits for a blow.', on: { struck: 'ringing', struckInVain: 'jammed' } },
    ringing: {
      description: 'Has swapped the pegs. The rest of the same blow does nothing.',
      entry: ['swapPegs', emit({ type: 'swapped' })],
      after: { ringTicks: 'still' },
    },
    jammed: {
      description: 'Could not swap the pegs, because the hero was on some.',
      entry: emit({ type: 'jammed' }),
      after: { ringTicks: 'still' },
    },
  },
});
