import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const tallyChart = setup({
  types: { events: {} as { type: 'skyCleared' | 'raidCleared' } },
  actions: { payCannons: effect, payAim: effect },
  delays: { lineTicks: 36, sourcesTicks: 100 },
}).createMachine({
  id: 'tally',
  description: 'Pays a cleared stage’s two bonuses. The endless game has none.',
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The stage is not yet cleared.',
      on: { skyCleared: 'cannons', raidCleared: 'sources' },
    },
    sources: {
      description: 'Shows where a raid’s points came from.',
      after: { sourcesTicks: 'cannons' },
    },
    cannons: {
      description: 'Pays for each cannon left.',
      entry: ['payCannons', emit({ type: 'tallied' })],
      after: { lineTicks: 'aim' },
    },
    aim: {
      description: 'Pays for the share of shots that hit.',
      entry: ['payAim', emit({ type: 'tallied' })],
      after: { lineTicks: 'paid' },
    },
    paid: { description: 'Both bonuses are paid.' },
  },
});
