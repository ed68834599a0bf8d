import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

const STARTING_LIVES = 3;

type CannonEvent =
  'hit' | 'gaveUp' | 'overrun' | 'earnedLife' | 'waveBegan' | 'firedTooSoon' | 'fired';

/** The player. While it is `manned` it moves and fires, and only while `alive` can it be hit. */
export const cannonChart = setup({
  types: {
    context: {} as { lives: number; rewarded: boolean },
    events: {} as { type: CannonEvent },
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
  delays: { startingTicks: 60, dyingTicks: 80, deadTicks: 30, bufferTicks: 8 },
}).createMachine({
  id: 'cannon',
  context: { lives: STARTING_LIVES, rewarded: false },
  initial: 'inAction',
  states: {
    inAction: {
      tags: 'manned',
      type: 'parallel',
      on: {
        gaveUp: { target: 'dying', actions: 'loseLife' },
        overrun: { target: 'dying', actions: 'loseAllLives' },
        waveBegan: '.body.starting',
        earnedLife: { guard: 'notYetRewarded', actions: ['gainLife', emit({ type: 'extraLife' })] },
      },
      states: {
        body: {
          initial: 'starting',
          states: {
            starting: { after: { startingTicks: 'alive' } },
            alive: { on: { hit: { target: '#cannon.dying', actions: 'loseLife' } } },
          },
        },
        /** A tap that comes just before the last shot lands is kept for it. */
        trigger: {
          initial: 'idle',
          on: {
            firedTooSoon: '.buffered',
            fired: { target: '.idle', actions: emit({ type: 'fired' }) },
          },
          states: { idle: {}, buffered: { after: { bufferTicks: 'idle' } } },
        },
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
