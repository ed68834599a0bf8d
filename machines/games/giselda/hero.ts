import { assign, emit, raise, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** How long one area takes to slide into the next. */
export const CROSSING_TICKS = 32;
/** How long an area takes to fade out, or in, when he takes stairs. */
export const FADE_TICKS = 18;

type HeroEvent =
  | 'stood'
  | 'walked'
  | 'leaned'
  | 'swung'
  | 'usedItem'
  | 'castHook'
  | 'hookCaught'
  | 'hookStowed'
  | 'foundTreasure'
  | 'left'
  | 'tookStairs'
  | 'pressedMenu'
  | 'movedUp'
  | 'movedDown'
  | 'confirmed'
  | 'hit'
  | 'shaken'
  | 'slain'
  | 'gaveUp'
  | 'triumphed';

/** Null where lives are not counted. */
type HeroContext = { lives: number | null };

export const heroChart = setup({
  types: {
    context: {} as HeroContext,
    input: {} as HeroContext,
    events: {} as { type: HeroEvent },
    /** While he is `busy`, everything else stands still. */
    tags: {} as 'busy',
  },
  actions: {
    shove: effect,
    throwBeam: effect,
    useItem: effect,
    takeStairs: effect,
    returnToStart: effect,
    returnToEntrance: effect,
    leaveDungeon: effect,
    lose: effect,
    loseLife: assign({ lives: ({ context }) => context.lives && context.lives - 1 }),
  },
  guards: { hasLives: ({ context }) => context.lives !== 0 },
  delays: {
    leanTicks: 10,
    raiseTicks: 5,
    slashTicks: 11,
    throwTicks: 8,
    reelTicks: 10,
    safeTicks: 48,
    admireTicks: 50,
    crossingTicks: CROSSING_TICKS,
    fadeTicks: FADE_TICKS,
    dyingTicks: 80,
    cheerTicks: 100,
  },
}).createMachine({
  id: 'hero',
  description: 'The player.',
  context: ({ input }) => input,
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
              on: {
                swung: 'swinging',
                usedItem: 'throwing',
                castHook: 'grappling',
                tookStairs: 'descending',
                pressedMenu: 'browsing',
              },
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
              description: 'Uses the item that he holds.',
              entry: 'useItem',
              after: { throwTicks: 'free' },
            },
            grappling: {
              description: 'Holds the grapple’s chain.',
              entry: 'useItem',
              initial: 'casting',
              on: { hookStowed: 'free' },
              states: {
                casting: { description: 'Waits for the hook.', on: { hookCaught: 'flying' } },
                flying: {
                  description: 'Is pulled to a post, over everything. Nothing can hurt him.',
                  on: { gaveUp: {} },
                },
              },
            },
            browsing: {
              description: 'Looks at his items and the map. Everything else waits.',
              tags: 'busy',
              entry: emit({ type: 'browsed' }),
              initial: 'choosingItem',
              on: { pressedMenu: 'free' },
              states: {
                choosingItem: {
                  description: 'Left and right change his item.',
                  on: { movedDown: 'choosingReturn', confirmed: '#hero.body.alive.free' },
                },
                choosingReturn: {
                  description: 'Is offered the way back to the start.',
                  on: { movedUp: 'choosingItem', confirmed: '#hero.body.alive.returning' },
                },
              },
            },
            descending: {
              description: 'Takes stairs, as the area fades out.',
              tags: 'busy',
              entry: emit({ type: 'descended' }),
              after: { fadeTicks: { target: 'arriving', actions: 'takeStairs' } },
            },
            returning: {
              description: 'Goes back to the start, as the area fades out.',
              tags: 'busy',
              entry: emit({ type: 'descended' }),
              after: { fadeTicks: { target: 'arriving', actions: 'returnToStart' } },
            },
            arriving: {
              description: 'Waits for the new area to fade in.',
              tags: 'busy',
              after: { fadeTicks: 'free' },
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
