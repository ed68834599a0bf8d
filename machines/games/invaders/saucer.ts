import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** The mystery ship. It is due every 25 seconds, and comes when the horde is large enough to call. */
export const saucerChart = setup({
  types: { events: {} as { type: 'called' | 'crossed' | 'shot' } },
  actions: { enter: effect, score: effect },
  delays: { intervalTicks: 1500, dyingTicks: 24, showingTicks: 72 },
}).createMachine({
  id: 'saucer',
  type: 'parallel',
  states: {
    ship: {
      initial: 'away',
      states: {
        away: { on: { called: { target: 'flying', actions: 'enter' } } },
        flying: { on: { crossed: 'away', shot: 'dying' } },
        dying: {
          entry: ['score', emit({ type: 'saucerHit' })],
          after: { dyingTicks: 'showingScore' },
        },
        showingScore: { after: { showingTicks: 'away' } },
      },
    },
    timetable: {
      initial: 'early',
      states: {
        early: { after: { intervalTicks: 'due' } },
        due: { on: { called: 'early' } },
      },
    },
  },
});
