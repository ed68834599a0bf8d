import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

const STARTING_LIVES = 3;

/** The player. While it is `manned` it moves and fires, and only while `alive` can it be hit. */
export const cannonChart = setup({
  types: {
    context: {} as { lives: number; rewarded: boolean },
    events: {} as { type: 'hit' | 'gaveUp' | 'overrun' | 'earnedLife' | 'waveBegan' },
    tags: {} as 'manned',
  },
  actions: {
    replace: effect,
    lose: effect,
    loseLife: assign({ lives: ({ context }) => context.lives - 1 }),
    loseAllLives: assign({ lives: 0 }),
    gainLife: assign({ lives: ({ context }) => context.lives + 1, rewarded: true }),
  },
  guards: {
    hasLives: ({ context }) => context.lives > 0,
    notYetRewarded: ({ context }) => !context.rewarded,
  },
  delays: { startingTicks: 60, dyingTicks: 80, deadTicks: 30 },
}).createMachine({
  id: 'cannon',
  context: { lives: STARTING_LIVES, rewarded: false },
  initial: 'inAction',
  states: {
    inAction: {
      tags: 'manned',
      initial: 'starting',
      on: {
        gaveUp: { target: 'dying', actions: 'loseLife' },
        overrun: { target: 'dying', actions: 'loseAllLives' },
        waveBegan: '.starting',
        earnedLife: { guard: 'notYetRewarded', actions: ['gainLife', emit({ type: 'extraLife' })] },
      },
      states: {
        starting: { after: { startingTicks: 'alive' } },
        alive: { on: { hit: { target: '#cannon.dying', actions: 'loseLife' } } },
      },
    },
    dying: { entry: emit({ type: 'died' }), after: { dyingTicks: 'dead' } },
    dead: {
      after: {
        deadTicks: [
          { guard: 'hasLives', target: 'inAction', actions: 'replace' },
          { actions: 'lose' },
        ],
      },
    },
  },
});
