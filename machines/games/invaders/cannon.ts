import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

const STARTING_LIVES = 3;

type CannonEvent =
  'hit' | 'gaveUp' | 'overrun' | 'earnedLife' | 'waveBegan' | 'firedTooSoon' | 'fired';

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
  description: 'The player.',
  context: { lives: STARTING_LIVES, rewarded: false },
  initial: 'inAction',
  states: {
    inAction: {
      description: 'Moves and fires.',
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
          description: 'Whether it can be hit.',
          initial: 'starting',
          states: {
            starting: {
              description: 'Appears, and cannot be hit yet.',
              after: { startingTicks: 'alive' },
            },
            alive: {
              description: 'Can be hit.',
              on: { hit: { target: '#cannon.dying', actions: 'loseLife' } },
            },
          },
        },
        trigger: {
          description: 'Remembers fire pressed just before the last shot lands.',
          initial: 'idle',
          on: {
            firedTooSoon: '.buffered',
            fired: { target: '.idle', actions: emit({ type: 'fired' }) },
          },
          states: {
            idle: { description: 'No shot is waiting.' },
            buffered: { description: 'Fires as soon as it can.', after: { bufferTicks: 'idle' } },
          },
        },
      },
    },
    dying: {
      description: 'Explodes.',
      entry: emit({ type: 'died' }),
      after: { dyingTicks: 'dead' },
    },
    dead: {
      description: 'Waits for the next cannon, if there is one.',
      after: {
        deadTicks: [
          { guard: 'hasLives', target: 'inAction', actions: 'replace' },
          { actions: 'lose' },
        ],
      },
    },
  },
});
