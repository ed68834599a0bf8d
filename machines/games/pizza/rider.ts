import { and, assign, emit, raise, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

export const FULL_HEARTS = 3;
const STARTING_LIVES = 3;
const MOST_LIVES = 9;

type RiderEvent =
  | 'setOff'
  | 'stopped'
  | 'jumpPressed'
  | 'jumpReleased'
  | 'jumpSpent'
  | 'attackPressed'
  | 'attackSpent'
  | 'leftGround'
  | 'peaked'
  | 'landed'
  | 'bounced'
  | 'sprung'
  | 'hit'
  | 'burned'
  | 'shaken'
  | 'fell'
  | 'gaveUp'
  | 'ate'
  | 'earnedLife'
  | 'arrived'
  | 'delivered';

/** The player. Delays are in ticks, as in every game chart. */
export const riderChart = setup({
  types: {
    context: {} as { hearts: number; lives: number },
    events: {} as { type: RiderEvent },
  },
  actions: {
    leap: effect,
    rebound: effect,
    fling: effect,
    recoil: effect,
    touchDown: effect,
    startSwing: effect,
    regainFooting: effect,
    respawn: effect,
    win: effect,
    lose: effect,
    loseHeart: assign({ hearts: ({ context }) => context.hearts - 1 }),
    gainHeart: assign({ hearts: ({ context }) => Math.min(context.hearts + 1, FULL_HEARTS) }),
    refillHearts: assign({ hearts: FULL_HEARTS }),
    loseLife: assign({ hearts: 0, lives: ({ context }) => context.lives - 1 }),
    gainLife: assign({ lives: ({ context }) => Math.min(context.lives + 1, MOST_LIVES) }),
  },
  guards: {
    wantsToJump: stateIn({ jumpButton: 'jumpBuffered' }),
    wantsToSwing: stateIn({ attackButton: 'attackBuffered' }),
    inControl: stateIn({ body: { alive: 'steering' } }),
    exposed: stateIn({ safety: 'exposed' }),
    onLastHeart: ({ context }) => context.hearts === 1,
    hasLives: ({ context }) => context.lives > 0,
  },
  delays: {
    coyoteTicks: 6,
    bufferTicks: 5,
    shortestJumpTicks: 1,
    shortestBounceTicks: 7,
    swingTicks: 12,
    reswingTicks: 6,
    knockbackTicks: 16,
    scorchTicks: 36,
    safetyTicks: 90,
    dyingTicks: 70,
  },
}).createMachine({
  id: 'rider',
  context: { hearts: FULL_HEARTS, lives: STARTING_LIVES },
  type: 'parallel',
  states: {
    body: {
      initial: 'alive',
      states: {
        alive: {
          initial: 'steering',
          on: {
            hit: [
              { guard: and(['exposed', 'onLastHeart']), target: 'dying' },
              { guard: 'exposed', target: '.hurt' },
            ],
            burned: [{ guard: 'onLastHeart', target: 'dying' }, { target: 'scorched' }],
            fell: 'dying',
            gaveUp: 'dying',
            arrived: '#standing',
            delivered: 'cheering',
            ate: { actions: ['gainHeart', emit({ type: 'healed' })] },
            earnedLife: { actions: ['gainLife', emit({ type: 'extraLife' })] },
          },
          states: {
            steering: {
              initial: 'grounded',
              on: { bounced: '.airborne.bouncing', sprung: '.airborne.flung' },
              states: {
                grounded: {
                  initial: 'standing',
                  always: { guard: 'wantsToJump', target: 'airborne.jumping' },
                  on: { leftGround: 'airborne.coyote' },
                  states: {
                    standing: { id: 'standing', on: { setOff: 'running' } },
                    running: { on: { stopped: 'standing' } },
                  },
                },
                airborne: {
                  initial: 'falling',
                  on: {
                    landed: {
                      target: 'grounded',
                      actions: ['touchDown', emit({ type: 'landed' })],
                    },
                  },
                  states: {
                    /** Just off an edge, when a late jump still counts. */
                    coyote: {
                      always: { guard: 'wantsToJump', target: 'jumping' },
                      after: { coyoteTicks: 'falling' },
                    },
                    jumping: {
                      entry: ['leap', raise({ type: 'jumpSpent' }), emit({ type: 'jumped' })],
                      after: { shortestJumpTicks: 'rising' },
                    },
                    bouncing: { entry: 'rebound', after: { shortestBounceTicks: 'rising' } },
                    /** Letting go of jump cuts this short. */
                    rising: { on: { jumpReleased: 'braking', peaked: 'falling' } },
                    braking: { on: { peaked: 'falling' } },
                    /** A spring's flight, which letting go does not cut. */
                    flung: { entry: 'fling', on: { peaked: 'falling' } },
                    falling: { id: 'falling' },
                  },
                },
              },
            },
            hurt: {
              entry: ['loseHeart', 'recoil', raise({ type: 'shaken' }), emit({ type: 'hurt' })],
              after: { knockbackTicks: '#falling' },
            },
          },
        },
        /** Lava takes a heart and puts the rider back on the last firm ground. */
        scorched: {
          entry: ['loseHeart', emit({ type: 'scorched' })],
          after: {
            scorchTicks: { target: 'alive', actions: ['regainFooting', raise({ type: 'shaken' })] },
          },
        },
        dying: {
          entry: ['loseLife', emit({ type: 'died' })],
          after: {
            dyingTicks: [
              {
                guard: 'hasLives',
                target: 'alive',
                actions: [
                  'refillHearts',
                  'respawn',
                  raise({ type: 'shaken' }),
                  emit({ type: 'respawned' }),
                ],
              },
              { target: 'out' },
            ],
          },
        },
        out: { entry: 'lose' },
        cheering: { entry: 'win' },
      },
    },
    bag: {
      initial: 'ready',
      states: {
        ready: { always: { guard: and(['wantsToSwing', 'inControl']), target: 'swinging' } },
        swinging: {
          entry: ['startSwing', raise({ type: 'attackSpent' }), emit({ type: 'swung' })],
          after: { swingTicks: 'returning' },
          on: { shaken: 'returning' },
        },
        returning: { after: { reswingTicks: 'ready' } },
      },
    },
    safety: {
      initial: 'exposed',
      on: { shaken: '.safe' },
      states: { exposed: {}, safe: { after: { safetyTicks: 'exposed' } } },
    },
    jumpButton: {
      initial: 'jumpIdle',
      on: { jumpPressed: '.jumpBuffered', jumpSpent: '.jumpIdle' },
      states: { jumpIdle: {}, jumpBuffered: { after: { bufferTicks: 'jumpIdle' } } },
    },
    attackButton: {
      initial: 'attackIdle',
      on: { attackPressed: '.attackBuffered', attackSpent: '.attackIdle' },
      states: { attackIdle: {}, attackBuffered: { after: { bufferTicks: 'attackIdle' } } },
    },
  },
});
