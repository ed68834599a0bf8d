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
  description: 'The player.',
  context: { lives: STARTING_LIVES },
  type: 'parallel',
  states: {
    body: {
      description: 'What the hero is doing.',
      initial: 'alive',
      states: {
        alive: {
          description: 'In play.',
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
              description: 'Obeys the buttons. His shield stops shots from the front.',
              initial: 'standing',
              on: { swung: 'swinging', threw: 'throwing' },
              states: {
                standing: {
                  description: 'Stands still.',
                  on: { walked: 'walking', leaned: 'pushing' },
                },
                walking: {
                  description: 'Walks in the direction held.',
                  on: { stood: 'standing', leaned: 'pushing' },
                },
                pushing: {
                  description: 'Leans on a wall or a block. A block soon moves.',
                  on: { stood: 'standing', walked: 'walking' },
                  after: { leanTicks: { target: 'pushing', reenter: true, actions: 'shove' } },
                },
              },
            },
            swinging: {
              description: 'Swings the sword.',
              entry: emit({ type: 'swung' }),
              initial: 'raising',
              states: {
                raising: { description: 'Starts the swing.', after: { raiseTicks: 'slashing' } },
                slashing: {
                  description: 'Finishes the swing. At full health it throws a beam.',
                  entry: 'throwBeam',
                  after: { slashTicks: '#hero.body.alive.free' },
                },
              },
            },
            throwing: {
              description: 'Throws the boomerang.',
              entry: 'throwBoomerang',
              after: { throwTicks: 'free' },
            },
            reeling: {
              description: 'Knocked back by a hit.',
              entry: emit({ type: 'hurt' }),
              after: { reelTicks: 'free' },
            },
            admiring: {
              description: 'Holds up a treasure.',
              entry: [emit({ type: 'fanfare' }), raise({ type: 'shaken' })],
              after: { admireTicks: 'free' },
            },
            crossing: {
              description: 'Moves into the next area. Everything else waits.',
              tags: 'busy',
              entry: emit({ type: 'crossed' }),
              after: { crossingTicks: 'free' },
            },
          },
        },
        dying: {
          description: 'Loses a life, then returns to the area’s entrance.',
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
        out: { description: 'No lives are left.', tags: 'busy', entry: 'lose' },
        cheering: {
          description: 'Celebrates winning the dungeon.',
          tags: 'busy',
          entry: emit({ type: 'triumphed' }),
          after: { cheerTicks: { target: 'alive', actions: 'leaveDungeon' } },
        },
      },
    },
    skin: {
      description: 'Whether he can be hurt.',
      initial: 'exposed',
      on: { shaken: { target: '.safe' } },
      states: {
        exposed: { description: 'Can be hurt.' },
        safe: { description: 'Cannot be hurt for a moment.', after: { safeTicks: 'exposed' } },
      },
    },
  },
});
