import { assign, emit, raise, setup } from 'xstate';
import { effect } from '@/machines/effect';

type GuardEvent =
  | 'summoned'
  | 'foundRoute'
  | 'lostRoute'
  | 'lostFooting'
  | 'landed'
  | 'trapped'
  | 'reachedRim'
  | 'freed'
  | 'crushed'
  | 'passedGold'
  | 'passedShelf'
  | 'letGo';

/** The enemy of the classic rules: a hunter that climbs out of holes and makes off with gold. */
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
  context: { everTrapped: false, everBuried: false },
  type: 'parallel',
  states: {
    body: {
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
          tags: 'harmful',
          initial: 'chasing',
          on: { lostFooting: 'falling' },
          states: {
            chasing: { on: { lostRoute: 'lurking' } },
            lurking: { on: { foundRoute: 'chasing' } },
          },
        },
        falling: {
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
          entry: [raise({ type: 'letGo' }), emit({ type: 'trapped' })],
          initial: 'stuck',
          states: {
            stuck: { after: { heldTicks: 'struggling' } },
            struggling: { after: { struggleTicks: '#climbingOut' } },
          },
        },
        climbingOut: { id: 'climbingOut', tags: 'harmful', on: { reachedRim: 'steppingOff' } },
        steppingOff: { tags: 'harmful', on: { freed: 'roaming' } },
        buried: {
          entry: [raise({ type: 'letGo' }), emit({ type: 'buried' })],
          after: { buriedTicks: { target: 'arriving', actions: 'reappear' } },
        },
        arriving: { after: { arrivalTicks: 'roaming' } },
      },
    },
    /** Gold is never lost: what cannot be put down somewhere safe goes back where it was taken. */
    hands: {
      initial: 'empty',
      states: {
        empty: { on: { passedGold: { target: 'carrying', actions: 'takeGold' } } },
        carrying: {
          initial: 'gloating',
          on: { letGo: { target: 'sated', actions: 'leaveGoldAbove' } },
          states: {
            gloating: { after: { 300: 'tiring' } },
            tiring: {
              on: { passedShelf: { target: '#sated', actions: 'putGoldDown' } },
              after: { 300: { target: '#sated', actions: 'returnGold' } },
            },
          },
        },
        sated: { id: 'sated', after: { 360: 'empty' } },
      },
    },
  },
});
