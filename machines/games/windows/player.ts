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
  | 'spiked'
  | 'gaveUp'
  | 'restarted'
  | 'reachedExit';

export const playerChart = setup({
  types: { events: {} as { type: PlayerEvent }, tags: {} as 'riding' | 'out' },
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
  description: 'The player. Each flight costs one jump, and allows one launch.',
  type: 'parallel',
  states: {
    body: {
      description: 'What the player is doing.',
      initial: 'playing',
      states: {
        playing: {
          description: 'In play.',
          initial: 'airborne',
          on: { fellOut: 'lost', spiked: 'popped', gaveUp: 'lost', reachedExit: 'leaving' },
          states: {
            supported: {
              description: 'Held by a box, so it moves with the window.',
              tags: 'riding',
              entry: 'halt',
              initial: 'grounded',
              always: { guard: 'wantsToJump', target: '#jumping' },
              states: {
                grounded: {
                  description: 'On top of a box.',
                  initial: 'standing',
                  on: { leftGround: '#coyote' },
                  states: {
                    standing: { description: 'Stands still.', on: { setOff: 'walking' } },
                    walking: { description: 'Walks left or right.', on: { stopped: 'standing' } },
                  },
                },
                sticking: {
                  id: 'sticking',
                  description: 'Stuck to the side or underside of a sticky box.',
                  entry: emit({ type: 'stuck' }),
                  initial: 'slipping',
                  on: { letGo: '#falling' },
                  states: {
                    clinging: {
                      description:
                        'Holds on while the window moves or the player presses into the box.',
                      on: { loosened: 'slipping' },
                    },
                    slipping: {
                      description: 'Falls off soon, unless it grips again.',
                      on: { gripped: 'clinging' },
                      after: { gripTicks: '#falling' },
                    },
                  },
                },
              },
            },
            airborne: {
              description: 'In the air, so the window moves the level round it.',
              initial: 'free',
              on: {
                landed: { target: 'supported', actions: emit({ type: 'landed' }) },
                stuck: '#sticking',
              },
              states: {
                free: {
                  description: 'Falls at no cost, until the window moves.',
                  initial: 'falling',
                  on: { shifted: 'flight.drifting' },
                  states: {
                    coyote: {
                      id: 'coyote',
                      description: 'Just off an edge. A late jump still counts.',
                      always: { guard: 'wantsToJump', target: '#jumping' },
                      after: { coyoteTicks: 'falling' },
                    },
                    falling: { description: 'Falls without having jumped.', id: 'falling' },
                  },
                },
                flight: {
                  description: 'Has spent one jump.',
                  entry: ['countJump', emit({ type: 'jumped' })],
                  initial: 'drifting',
                  states: {
                    jumping: {
                      id: 'jumping',
                      description: 'In the air after pressing jump.',
                      entry: ['leap', raise({ type: 'jumpSpent' })],
                      on: { struck: 'launched' },
                    },
                    drifting: {
                      description: 'The window moved during a fall.',
                      on: { struck: 'launched' },
                    },
                    launched: {
                      description: 'Thrown by a moving box.',
                      entry: ['launch', emit({ type: 'launched' })],
                    },
                  },
                },
              },
            },
          },
        },
        lost: {
          description: 'Fell out of the level, or gave up.',
          tags: 'out',
          entry: emit({ type: 'fellOut' }),
          after: { lostTicks: { actions: 'endAttempt' } },
          on: { restarted: 'playing' },
        },
        popped: {
          description: 'Touched spikes.',
          tags: 'out',
          entry: emit({ type: 'popped' }),
          after: { lostTicks: { actions: 'endAttempt' } },
          on: { restarted: 'playing' },
        },
        leaving: {
          description: 'Goes through the exit.',
          entry: emit({ type: 'exited' }),
          after: { leavingTicks: { target: 'playing', actions: 'leaveLevel' } },
        },
      },
    },
    jumpButton: {
      description: 'Remembers a jump pressed slightly early.',
      initial: 'idle',
      on: { jumpPressed: '.buffered', jumpSpent: '.idle' },
      states: {
        idle: { description: 'No jump is waiting.' },
        buffered: { description: 'Jumps as soon as it can.', after: { bufferTicks: 'idle' } },
      },
    },
  },
});
