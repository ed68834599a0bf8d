import { emit, raise, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

type PlayerEvent =
  | 'setOff'
  | 'stopped'
  | 'jumpPressed'
  | 'jumpSpent'
  | 'leftGround'
  /** The window moved, and with it the world. */
  | 'shifted'
  /** A plain box met the player at launching speed. */
  | 'struck'
  | 'landed'
  /** The player met the side or underside of a sticky box. */
  | 'stuck'
  | 'gripped'
  | 'loosened'
  | 'letGo'
  | 'fellOut'
  | 'gaveUp'
  | 'restarted'
  | 'reachedExit';

/**
 * The player. One that is `riding` moves with the window; otherwise the window moves the world
 * round it. Entering a `flight` is the one thing that costs a jump, and each has one launch.
 */
export const playerChart = setup({
  types: { events: {} as { type: PlayerEvent }, tags: {} as 'riding' },
  actions: {
    countJump: effect,
    leap: effect,
    launch: effect,
    halt: effect,
    endAttempt: effect,
    leaveLevel: effect,
  },
  guards: { wantsToJump: stateIn({ jumpButton: 'buffered' }) },
  delays: { coyoteTicks: 5, bufferTicks: 5, gripTicks: 30, lostTicks: 20, leavingTicks: 30 },
}).createMachine({
  id: 'player',
  type: 'parallel',
  states: {
    body: {
      initial: 'playing',
      states: {
        playing: {
          initial: 'airborne',
          on: { fellOut: 'lost', gaveUp: 'lost', reachedExit: 'leaving' },
          states: {
            supported: {
              tags: 'riding',
              entry: 'halt',
              initial: 'grounded',
              always: { guard: 'wantsToJump', target: '#jumping' },
              states: {
                grounded: {
                  initial: 'standing',
                  on: { leftGround: '#coyote' },
                  states: {
                    standing: { on: { setOff: 'walking' } },
                    walking: { on: { stopped: 'standing' } },
                  },
                },
                sticking: {
                  id: 'sticking',
                  entry: emit({ type: 'stuck' }),
                  initial: 'slipping',
                  on: { letGo: '#falling' },
                  states: {
                    /** While the window moves, or the player presses into the box. */
                    clinging: { on: { loosened: 'slipping' } },
                    slipping: { on: { gripped: 'clinging' }, after: { gripTicks: '#falling' } },
                  },
                },
              },
            },
            airborne: {
              initial: 'free',
              on: {
                landed: { target: 'supported', actions: emit({ type: 'landed' }) },
                stuck: '#sticking',
              },
              states: {
                /** Falling costs nothing, until the window moves. */
                free: {
                  initial: 'falling',
                  on: { shifted: 'flight.drifting' },
                  states: {
                    coyote: {
                      id: 'coyote',
                      always: { guard: 'wantsToJump', target: '#jumping' },
                      after: { coyoteTicks: 'falling' },
                    },
                    falling: { id: 'falling' },
                  },
                },
                flight: {
                  entry: ['countJump', emit({ type: 'jumped' })],
                  initial: 'drifting',
                  states: {
                    jumping: {
                      id: 'jumping',
                      entry: ['leap', raise({ type: 'jumpSpent' })],
                      on: { struck: 'launched' },
                    },
                    drifting: { on: { struck: 'launched' } },
                    launched: { entry: ['launch', emit({ type: 'launched' })] },
                  },
                },
              },
            },
          },
        },
        lost: {
          entry: emit({ type: 'fellOut' }),
          after: { lostTicks: { actions: 'endAttempt' } },
          on: { restarted: 'playing' },
        },
        leaving: {
          entry: emit({ type: 'exited' }),
          after: { leavingTicks: { target: 'playing', actions: 'leaveLevel' } },
        },
      },
    },
    jumpButton: {
      initial: 'idle',
      on: { jumpPressed: '.buffered', jumpSpent: '.idle' },
      states: { idle: {}, buffered: { after: { bufferTicks: 'idle' } } },
    },
  },
});
