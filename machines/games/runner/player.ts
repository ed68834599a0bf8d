import { assign, emit, not, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';
import type { GroundEvent } from './events';

const STARTING_LIVES = 3;
const MOST_LIVES = 99;

type PlayerEvent =
  | GroundEvent
  | 'stood'
  | 'ran'
  | 'climbed'
  | 'hung'
  | 'leftDigPressed'
  | 'rightDigPressed'
  | 'dug'
  | 'beganDrilling'
  | 'stoppedDrilling'
  | 'digRefused'
  | 'caught'
  | 'timedOut'
  | 'gaveUp'
  | 'foundLife'
  | 'cleared';

const BUFFERED = {
  on: {
    dug: 'idle',
    beganDrilling: 'idle',
    stood: 'idle',
    ran: 'idle',
    climbed: 'idle',
    hung: 'idle',
  },
  after: { bufferTicks: { guard: 'canForgetDig', target: 'idle' } },
} as const;

export const playerChart = setup({
  types: {
    /** `found` counts the lives that gifts gave in this attempt, which failing it takes back. */
    context: {} as { lives: number; found: number },
    events: {} as { type: PlayerEvent },
  },
  actions: {
    resetLevel: effect,
    leaveLevel: effect,
    lose: effect,
    gainLife: assign(({ context: { lives, found } }) => ({ lives: lives + 1, found: found + 1 })),
    keepLives: assign({ found: 0 }),
    loseLife: assign(({ context: { lives, found } }) => ({ lives: lives - found - 1, found: 0 })),
  },
  guards: {
    isBusy: not(stateIn('#steering')),
    canForgetDig: not(stateIn('#drilling')),
    hasLives: ({ context }) => context.lives > 0,
    hasRoom: ({ context }) => context.lives < MOST_LIVES,
  },
  delays: { digTicks: 12, bufferTicks: 12, jarTicks: 9, dyingTicks: 70, cheerTicks: 45 },
}).createMachine({
  id: 'player',
  description: 'The runner, who cannot jump.',
  context: { lives: STARTING_LIVES, found: 0 },
  type: 'parallel',
  states: {
    body: {
      description: 'What the runner is doing.',
      initial: 'alive',
      states: {
        alive: {
          description: 'In play.',
          initial: 'steering',
          on: {
            caught: 'dying',
            crushed: 'dying',
            timedOut: 'dying',
            gaveUp: 'dying',
            foundLife: { guard: 'hasRoom', actions: 'gainLife' },
            cleared: 'cheering',
            raised: '.lifted',
          },
          states: {
            steering: {
              id: 'steering',
              description: 'Obeys the buttons.',
              initial: 'standing',
              on: {
                stood: '.standing',
                ran: '.running',
                climbed: '.climbing',
                hung: '.hanging',
                dug: 'digging',
                beganDrilling: 'drilling',
                lostFooting: 'falling',
                trapped: 'held',
              },
              states: {
                standing: { description: 'Stands still.' },
                running: { description: 'Runs left or right.' },
                climbing: { description: 'On a ladder.' },
                hanging: { description: 'On a pole.' },
              },
            },
            digging: {
              description: 'Digs a hole.',
              entry: emit({ type: 'dug' }),
              after: { digTicks: 'steering' },
            },
            drilling: {
              id: 'drilling',
              description: 'Digs under classic rules, until the hole is open or a guard stops it.',
              entry: emit({ type: 'dug' }),
              on: { stoppedDrilling: 'steering' },
            },
            falling: {
              description: 'Falls, and cannot steer.',
              entry: emit({ type: 'fell' }),
              on: {
                landed: { target: 'steering', actions: emit({ type: 'landed' }) },
                trapped: 'held',
              },
            },
            held: {
              description: 'Under house rules, stuck in a hole until it closes.',
              entry: emit({ type: 'trapped' }),
            },
            lifted: {
              description: 'Pushed up by a hole that is closing.',
              on: { freed: 'steering' },
            },
          },
        },
        dying: {
          description: 'Loses a life, and the level starts again.',
          entry: ['loseLife', emit({ type: 'died' })],
          after: {
            dyingTicks: [
              { guard: 'hasLives', target: 'alive', actions: 'resetLevel' },
              { target: 'out' },
            ],
          },
        },
        out: { description: 'No lives are left.', entry: 'lose' },
        cheering: {
          description: 'The level is cleared.',
          entry: ['keepLives', emit({ type: 'cleared' })],
          after: { cheerTicks: { target: 'alive', actions: 'leaveLevel' } },
        },
      },
    },
    digButton: {
      description: 'Remembers a dig pressed while digging or falling.',
      initial: 'idle',
      on: {
        leftDigPressed: { guard: 'isBusy', target: '.leftBuffered' },
        rightDigPressed: { guard: 'isBusy', target: '.rightBuffered' },
        digRefused: '.jarred',
      },
      states: {
        idle: { description: 'No dig is waiting.' },
        leftBuffered: { description: 'Digs left as soon as possible.', ...BUFFERED },
        rightBuffered: { description: 'Digs right as soon as possible.', ...BUFFERED },
        jarred: {
          description: 'There was nothing to dig. This shows, but causes no delay.',
          after: { jarTicks: 'idle' },
        },
      },
    },
  },
});
