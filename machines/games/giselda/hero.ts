import { assign, emit, raise, setup } from 'xstate';
import { effect } from '@/machines/effect';

const STARTING_LIVES = 3;
/** How long one area takes to slide into the next. */
export const CROSSING_TICKS = 32;

type HeroEvent =
  | 'stood'
  | 'walked'
  | 'leaned'
  | 'swung'
  | 'threw'
  | 'foundTreasure'
  | 'left'
  | 'hit'
  | 'shaken'
  | 'slain'
  | 'gaveUp'
  | 'triumphed';

/** The hero answers the buttons, and holds up his shield, only while he is `free`. */
export const heroChart = setup({
  types: {
    context: {} as { lives: number },
    events: {} as { type: HeroEvent },
    /** While he is `busy`, everything else stands still. */
    tags: {} as 'busy',
  },
  actions: {
    shove: effect,
    throwBeam: effect,
    throwBoomerang: effect,
    returnToEntrance: effect,
    leaveDungeon: effect,
    lose: effect,
    loseLife: assign({ lives: ({ context }) => context.lives - 1 }),
  },
  guards: { hasLives: ({ context }) => context.lives > 0 },
  delays: {
    leanTicks: 10,
    raiseTicks: 5,
    slashTicks: 11,
    throwTicks: 8,
    reelTicks: 10,
    safeTicks: 48,
    admireTicks: 50,
    crossingTicks: CROSSING_TICKS,
    dyingTicks: 80,
    cheerTicks: 100,
  },
}).createMachine({
  id: 'hero',
  context: { lives: STARTING_LIVES },
  type: 'parallel',
  states: {
    body: {
      initial: 'alive',
      states: {
        alive: {
          initial: 'free',
          on: {
            hit: { target: '.reeling', actions: raise({ type: 'shaken' }) },
            foundTreasure: '.admiring',
            left: '.crossing',
            slain: 'dying',
            gaveUp: 'dying',
            triumphed: 'cheering',
          },
          states: {
            free: {
              initial: 'standing',
              on: { swung: 'swinging', threw: 'throwing' },
              states: {
                standing: { on: { walked: 'walking', leaned: 'pushing' } },
                walking: { on: { stood: 'standing', leaned: 'pushing' } },
                pushing: {
                  on: { stood: 'standing', walked: 'walking' },
                  after: { leanTicks: { target: 'pushing', reenter: true, actions: 'shove' } },
                },
              },
            },
            swinging: {
              entry: emit({ type: 'swung' }),
              initial: 'raising',
              states: {
                raising: { after: { raiseTicks: 'slashing' } },
                slashing: { entry: 'throwBeam', after: { slashTicks: '#hero.body.alive.free' } },
              },
            },
            throwing: { entry: 'throwBoomerang', after: { throwTicks: 'free' } },
            reeling: { entry: emit({ type: 'hurt' }), after: { reelTicks: 'free' } },
            admiring: {
              entry: [emit({ type: 'fanfare' }), raise({ type: 'shaken' })],
              after: { admireTicks: 'free' },
            },
            crossing: {
              tags: 'busy',
              entry: emit({ type: 'crossed' }),
              after: { crossingTicks: 'free' },
            },
          },
        },
        dying: {
          tags: 'busy',
          entry: ['loseLife', emit({ type: 'died' })],
          after: {
            dyingTicks: [
              {
                guard: 'hasLives',
                target: 'alive',
                actions: ['returnToEntrance', raise({ type: 'shaken' })],
              },
              { target: 'out' },
            ],
          },
        },
        out: { tags: 'busy', entry: 'lose' },
        cheering: {
          tags: 'busy',
          entry: emit({ type: 'triumphed' }),
          after: { cheerTicks: { target: 'alive', actions: 'leaveDungeon' } },
        },
      },
    },
    skin: {
      initial: 'exposed',
      on: { shaken: { target: '.safe' } },
      states: { exposed: {}, safe: { after: { safeTicks: 'exposed' } } },
    },
  },
});
