import { setup } from 'xstate';

export const LEAP_TICKS = 18;

export const flameChart = setup({
  types: { events: {} as { type: 'spent' } },
  delays: { leapTicks: LEAP_TICKS },
}).createMachine({
  id: 'flame',
  description: 'The lantern’s flame. It lights braziers, burns thorns and wounds one monster.',
  initial: 'burning',
  states: {
    burning: {
      description: 'Sets fire to what it touches.',
      initial: 'leaping',
      on: { spent: 'guttering' },
      states: {
        leaping: { description: 'Moves ahead of the hero.', after: { leapTicks: 'lingering' } },
        lingering: { description: 'Burns where it stopped.', after: { 16: '#flame.guttering' } },
      },
    },
    guttering: { description: 'Dies down harmlessly.', after: { 10: 'gone' } },
    gone: { description: 'Removed from the area.', type: 'final' },
  },
});
