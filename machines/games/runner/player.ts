import { assign, emit, not, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

const STARTING_LIVES = 3;
const MOST_LIVES = 99;

type PlayerEvent =
  | 'stood'
  | 'ran'
  | 'climbed'
  | 'hung'
  | 'leftDigPressed'
  | 'rightDigPressed'
  | 'dug'
  | 'digRefused'
  | 'lostFooting'
  | 'landed'
  | 'trapped'
  | 'raised'
  | 'freed'
  | 'caught'
  | 'crushed'
  | 'timedOut'
  | 'gaveUp'
  | 'foundLife'
  | 'cleared';

const BUFFERED = {
  on: { dug: 'idle', stood: 'idle', ran: 'idle', climbed: 'idle', hung: 'idle' },
  after: { bufferTicks: 'idle' },
} as const;

/** The runner. There is no jump, and only a `steering` runner answers the buttons. */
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
    hasLives: ({ context }) => context.lives > 0,
    hasRoom: ({ context }) => context.lives < MOST_LIVES,
  },
  delays: { digTicks: 12, bufferTicks: 12, jarTicks: 9, dyingTicks: 70, cheerTicks: 45 },
}).createMachine({
  id: 'player',
  context: { lives: STARTING_LIVES, found: 0 },
  type: 'parallel',
  states: {
    body: {
      initial: 'alive',
      states: {
        alive: {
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
              initial: 'standing',
              on: {
                stood: '.standing',
                ran: '.running',
                climbed: '.climbing',
                hung: '.hanging',
                dug: 'digging',
                lostFooting: 'falling',
                trapped: 'held',
              },
              states: { standing: {}, running: {}, climbing: {}, hanging: {} },
            },
            digging: { entry: emit({ type: 'dug' }), after: { digTicks: 'steering' } },
            falling: {
              entry: emit({ type: 'fell' }),
              on: {
                landed: { target: 'steering', actions: emit({ type: 'landed' }) },
                trapped: 'held',
              },
            },
            /** Under house rules a hole holds the runner until it closes. */
            held: { entry: emit({ type: 'trapped' }) },
            lifted: { on: { freed: 'steering' } },
          },
        },
        dying: {
          entry: ['loseLife', emit({ type: 'died' })],
          after: {
            dyingTicks: [
              { guard: 'hasLives', target: 'alive', actions: 'resetLevel' },
              { target: 'out' },
            ],
          },
        },
        out: { entry: 'lose' },
        cheering: {
          entry: ['keepLives', emit({ type: 'cleared' })],
          after: { cheerTicks: { target: 'alive', actions: 'leaveLevel' } },
        },
      },
    },
    /** A dig pressed during another, or just before landing, waits for the runner's first free tick. */
    digButton: {
      initial: 'idle',
      on: {
        leftDigPressed: { guard: 'isBusy', target: '.leftBuffered' },
        rightDigPressed: { guard: 'isBusy', target: '.rightBuffered' },
        digRefused: '.jarred',
      },
      states: {
        idle: {},
        leftBuffered: BUFFERED,
        rightBuffered: BUFFERED,
        /** The drill found nothing to bite. That shows, but never slows the runner. */
        jarred: { after: { jarTicks: 'idle' } },
      },
    },
  },
});
