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
  description: 'The player.',
  context: { hearts: FULL_HEARTS, lives: STARTING_LIVES },
  type: 'parallel',
  states: {
    body: {
      description: 'What the rider is doing.',
      initial: 'alive',
      states: {
        alive: {
          description: 'In play.',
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
              description: 'Obeys the buttons.',
              initial: 'grounded',
              on: { bounced: '.airborne.bouncing', sprung: '.airborne.flung' },
              states: {
                grounded: {
                  description: 'On a floor.',
                  initial: 'standing',
                  always: { guard: 'wantsToJump', target: 'airborne.jumping' },
                  on: { leftGround: 'airborne.coyote' },
                  states: {
                    standing: {
                      id: 'standing',
                      description: 'Stands still, or skids to a stop.',
                      on: { setOff: 'running' },
                    },
                    running: { description: 'Runs left or right.', on: { stopped: 'standing' } },
                  },
                },
                airborne: {
                  description: 'In the air.',
                  initial: 'falling',
                  on: {
                    landed: {
                      target: 'grounded',
                      actions: ['touchDown', emit({ type: 'landed' })],
                    },
                  },
                  states: {
                    coyote: {
                      description: 'Just off an edge. A late jump still counts.',
                      always: { guard: 'wantsToJump', target: 'jumping' },
                      after: { coyoteTicks: 'falling' },
                    },
                    jumping: {
                      description: 'Takes off.',
                      entry: ['leap', raise({ type: 'jumpSpent' }), emit({ type: 'jumped' })],
                      after: { shortestJumpTicks: 'rising' },
                    },
                    bouncing: {
                      description: 'Bounces off an enemy.',
                      entry: 'rebound',
                      after: { shortestBounceTicks: 'rising' },
                    },
                    rising: {
                      description: 'Rises while jump is held.',
                      on: { jumpReleased: 'braking', peaked: 'falling' },
                    },
                    braking: {
                      description: 'Jump was let go, so the rise ends early.',
                      on: { peaked: 'falling' },
                    },
                    flung: {
                      description: 'Thrown by a spring. Letting go of jump changes nothing.',
                      entry: 'fling',
                      on: { peaked: 'falling' },
                    },
                    falling: { description: 'On the way down.', id: 'falling' },
                  },
                },
              },
            },
            hurt: {
              description: 'Loses a heart, and is knocked back.',
              entry: ['loseHeart', 'recoil', raise({ type: 'shaken' }), emit({ type: 'hurt' })],
              after: { knockbackTicks: '#falling' },
            },
          },
        },
        scorched: {
          description: 'Loses a heart to lava, then returns to firm ground.',
          entry: ['loseHeart', emit({ type: 'scorched' })],
          after: {
            scorchTicks: { target: 'alive', actions: ['regainFooting', raise({ type: 'shaken' })] },
          },
        },
        dying: {
          description: 'Loses a life.',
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
        out: { description: 'No lives are left.', entry: 'lose' },
        cheering: { description: 'The run is won.', entry: 'win' },
      },
    },
    bag: {
      description: 'The pizza bag, which is the weapon.',
      initial: 'ready',
      states: {
        ready: {
          description: 'The bag can be swung.',
          always: { guard: and(['wantsToSwing', 'inControl']), target: 'swinging' },
        },
        swinging: {
          description: 'The bag hits what is in front.',
          entry: ['startSwing', raise({ type: 'attackSpent' }), emit({ type: 'swung' })],
          after: { swingTicks: 'returning' },
          on: { shaken: 'returning' },
        },
        returning: {
          description: 'The bag cannot be swung again yet.',
          after: { reswingTicks: 'ready' },
        },
      },
    },
    safety: {
      description: 'Whether enemies can hurt the rider.',
      initial: 'exposed',
      on: { shaken: '.safe' },
      states: {
        exposed: { description: 'Can be hurt.' },
        safe: { description: 'Cannot be hurt for a moment.', after: { safetyTicks: 'exposed' } },
      },
    },
    jumpButton: {
      description: 'Remembers a jump pressed slightly early.',
      initial: 'jumpIdle',
      on: { jumpPressed: '.jumpBuffered', jumpSpent: '.jumpIdle' },
      states: {
        jumpIdle: { description: 'No jump is waiting.' },
        jumpBuffered: {
          description: 'Jumps as soon as possible.',
          after: { bufferTicks: 'jumpIdle' },
        },
      },
    },
    attackButton: {
      description: 'Remembers a swing pressed slightly early.',
      initial: 'attackIdle',
      on: { attackPressed: '.attackBuffered', attackSpent: '.attackIdle' },
      states: {
        attackIdle: { description: 'No swing is waiting.' },
        attackBuffered: {
          description: 'Swings as soon as possible.',
          after: { bufferTicks: 'attackIdle' },
        },
      },
    },
  },
});
