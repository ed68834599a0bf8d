import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const saucerChart = setup({
  types: { events: {} as { type: 'called' | 'crossed' | 'shot' } },
  actions: { enter: effect, score: effect },
  delays: { intervalTicks: 1500, dyingTicks: 24, showingTicks: 72 },
}).createMachine({
  id: 'saucer',
  description: 'The mystery ship.',
  type: 'parallel',
  states: {
    ship: {
      description: 'What it is doing.',
      initial: 'away',
      states: {
        away: {
          description: 'Off the screen.',
          on: { called: { target: 'flying', actions: 'enter' } },
        },
        flying: {
          description: 'Crosses the top of the field.',
          on: { crossed: 'away', shot: 'dying' },
        },
        dying: {
          description: 'Explodes.',
          entry: ['score', emit({ type: 'saucerHit' })],
          after: { dyingTicks: 'showingScore' },
        },
        showingScore: { description: 'Shows what it was worth.', after: { showingTicks: 'away' } },
      },
    },
    timetable: {
      description: 'When it may come.',
      initial: 'early',
      states: {
        early: { description: 'Waits 25 seconds.', after: { intervalTicks: 'due' } },
        due: {
          description: 'Comes as soon as it is away and the horde is large enough.',
          on: { called: 'early' },
        },
      },
    },
  },
});
