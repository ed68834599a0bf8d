import { assign, emit, raise, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { EnemyEvent } from './events';

type GuardEvent = EnemyEvent | 'reachedRim' | 'passedGold' | 'passedDropSpot' | 'letGo';

export const guardChart = setup({
  types: {
    /** Trapping and burying a guard each score once. */
    context: {} as { everTrapped: boolean; everBuried: boolean },

    events: {} as { type: GuardEvent },
    tags: {} as 'harmful',
  },
  actions: {
    reward: effect,
    reappear: effect,
    takeGold: effect,
    putGoldDown: effect,
    leaveGoldAbove: effect,
    returnGold: effect,
    noteTrapped: assign({ everTrapped: true }),
    noteBuried: assign({ everBuried: true }),
  },
  guards: {
    neverTrapped: ({ context }) => !context.everTrapped,
    neverBuried: ({ context }) => !context.everBuried,
  },
  delays: { heldTicks: 140, struggleTicks: 40, buriedTicks: 120, arrivalTicks: 60 },
}).createMachine({
  id: 'guard',
  description: 'The enemy under classic rules. It climbs out of holes, and steals gold.',
  context: { everTrapped: false, everBuried: false },
  type: 'parallel',
  states: {
    body: {
      description: 'What the guard is doing.',
      initial: 'roaming',
      on: {
        summoned: '.arriving',
        crushed: [
          { guard: 'neverBuried', target: '.buried', actions: ['noteBuried', 'reward'] },
          { target: '.buried' },
        ],
      },
      states: {
        roaming: {
          description: 'On the move. It catches the runner by touch.',
          tags: 'harmful',
          initial: 'chasing',
          on: { lostFooting: 'falling' },
          states: {
            chasing: {
              description: 'Follows the shortest route to the runner.',
              on: { lostRoute: 'lurking' },
            },
            lurking: {
              description: 'Has no route, so it edges nearer.',
              on: { foundRoute: 'chasing' },
            },
          },
        },
        falling: {
          description: 'Falls until it lands or drops into a hole.',
          tags: 'harmful',
          on: {
            landed: 'roaming',
            trapped: [
              { guard: 'neverTrapped', target: 'held', actions: ['noteTrapped', 'reward'] },
              { target: 'held' },
            ],
          },
        },
        held: {
          description: 'Trapped in a hole, and harmless.',
          entry: [raise({ type: 'letGo' }), emit({ type: 'trapped' })],
          initial: 'stuck',
          states: {
            stuck: { description: 'Cannot move yet.', after: { heldTicks: 'struggling' } },
            struggling: {
              description: 'About to climb out.',
              after: { struggleTicks: '#climbingOut' },
            },
          },
        },
        climbingOut: {
          id: 'climbingOut',
          description: 'Climbs to the rim of the hole.',
          tags: 'harmful',
          on: { reachedRim: 'steppingOff' },
        },
        steppingOff: {
          description: 'Steps sideways off the hole.',
          tags: 'harmful',
          on: { freed: 'roaming' },
        },
        buried: {
          description: 'A hole closed on it. It returns near the top.',
          entry: [raise({ type: 'letGo' }), emit({ type: 'buried' })],
          after: { buriedTicks: { target: 'arriving', actions: 'reappear' } },
        },
        arriving: { description: 'Appears, still harmless.', after: { arrivalTicks: 'roaming' } },
      },
    },
    hands: {
      description: 'Whether it carries gold. Stolen gold is never lost.',
      initial: 'empty',
      states: {
        empty: {
          description: 'Takes any gold that it passes.',
          on: { passedGold: { target: 'carrying', actions: 'takeGold' } },
        },
        carrying: {
          description: 'Carries gold, which it drops if it is trapped.',
          initial: 'gloating',
          on: { letGo: { target: 'sated', actions: 'leaveGoldAbove' } },
          states: {
            gloating: { description: 'Keeps the gold.', after: { 300: 'tiring' } },
            tiring: {
              description: 'Drops the gold at the next safe place, or else returns it.',
              on: { passedDropSpot: { target: '#sated', actions: 'putGoldDown' } },
              after: { 300: { target: '#sated', actions: 'returnGold' } },
            },
          },
        },
        sated: { id: 'sated', description: 'Ignores gold for a while.', after: { 360: 'empty' } },
      },
    },
  },
});
