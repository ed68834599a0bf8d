import { emit, setup } from 'xstate';

/** Mirrors can send an arrow round in a loop, so it does not fly for ever. */
const FLIGHT_TICKS = 480;

export const arrowChart = setup({
  types: { events: {} as { type: 'passedFire' | 'landed' } },
  delays: { flightTicks: FLIGHT_TICKS },
}).createMachine({
  id: 'arrow',
  description: 'The hero’s arrow. It turns at mirrors, and carries fire.',
  initial: 'flying',
  states: {
    flying: {
      description: 'Flies until it meets something.',
      initial: 'plain',
      on: { landed: 'spent' },
      after: { flightTicks: 'spent' },
      states: {
        plain: { description: 'Has passed no fire.', on: { passedFire: 'burning' } },
        burning: {
          description: 'Lights braziers and burns thorns.',
          entry: emit({ type: 'kindled' }),
        },
      },
    },
    spent: { description: 'Breaks harmlessly.', after: { 8: 'gone' } },
    gone: { description: 'Removed from the area.', type: 'final' },
  },
});
