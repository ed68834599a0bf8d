import { assign, emit, raise, setup } from 'xstate';
import { effect } from '@/machines/effect';
import { steps } from './steps';

type GuardEvent =
  | 'stood'
  | 'ran'
  | 'climbed'
  | 'hung'
  | 'fell'
  | 'enteredHole'
  | 'trapped'
  | 'reachedRim'
  | 'leftHole'
  | 'gaveUpLeaving'
  | 'crushed'
  | 'foundGold'
  | 'passedCentre'
  | 'passedDropSpot'
  | 'grewTired'
  | 'shaken';

export const classicGuardChart = setup({
  types: {
    /** Trapping and burying a guard each score once. */
    context: {} as { everTrapped: boolean; everBuried: boolean },
    events: {} as { type: GuardEvent },
    /** A guard takes his turn only while `mobile`, and while `leaving` he cannot fall. */
    tags: {} as 'mobile' | 'leaving',
  },
  actions: {
    reward: effect,
    markHole: effect,
    reappear: effect,
    takeCell: effect,
    takeGold: effect,
    countCell: effect,
    putGoldDown: effect,
    leaveGoldAbove: effect,
    loseGold: effect,
    noteTrapped: assign({ everTrapped: true }),
    noteBuried: assign({ everBuried: true }),
  },
  guards: {
    neverTrapped: ({ context }) => !context.everTrapped,
    neverBuried: ({ context }) => !context.everBuried,
  },
  delays: { stuckTicks: steps(51), struggleTicks: steps(15), rebirthTicks: steps(8) },
}).createMachine({
  id: 'classicGuard',
  description: 'A guard under classic rules, with the habits of the 1983 game.',
  context: { everTrapped: false, everBuried: false },
  type: 'parallel',
  states: {
    body: {
      description: 'What the guard is doing.',
      initial: 'roaming',
      on: {
        crushed: [
          { guard: 'neverBuried', target: '.reborn', actions: ['noteBuried', 'reward'] },
          { target: '.reborn' },
        ],
      },
      states: {
        roaming: {
          description: 'Goes for the runner, or for the ladder or drop that ends nearest his row.',
          tags: 'mobile',
          initial: 'standing',
          on: {
            stood: '.standing',
            ran: '.running',
            climbed: '.climbing',
            hung: '.hanging',
            fell: '.falling',
            trapped: [
              { guard: 'neverTrapped', target: 'held', actions: ['noteTrapped', 'reward'] },
              { target: 'held' },
            ],
          },
          states: {
            standing: { description: 'Has no way to go, or is blocked.' },
            running: { description: 'Runs left or right.' },
            climbing: { description: 'On a ladder.' },
            hanging: { description: 'On a pole.' },
            falling: { description: 'Falls until he lands or drops into a hole.' },
          },
        },
        held: {
          description: 'Trapped in a hole. The runner can cross his head.',
          entry: ['markHole', raise({ type: 'shaken' }), emit({ type: 'trapped' })],
          initial: 'stuck',
          states: {
            stuck: { description: 'Cannot move yet.', after: { stuckTicks: 'struggling' } },
            struggling: {
              description: 'About to climb out.',
              after: { struggleTicks: '#climbingOut' },
            },
          },
        },
        climbingOut: {
          id: 'climbingOut',
          description: 'Climbs to the rim of the hole.',
          tags: ['mobile', 'leaving'],
          on: { reachedRim: 'steppingOff' },
        },
        steppingOff: {
          description: 'Steps off the hole, without falling back.',
          tags: ['mobile', 'leaving'],
          on: { leftHole: 'roaming', gaveUpLeaving: 'roaming' },
        },
        reborn: {
          description: 'A hole closed on him. He appears near the top, still harmless.',
          entry: [emit({ type: 'buried' }), 'reappear'],
          after: { rebirthTicks: { target: 'roaming', actions: 'takeCell' } },
        },
      },
    },
    hands: {
      description: 'Whether he carries gold.',
      initial: 'empty',
      states: {
        empty: {
          description: 'Takes any gold that he passes.',
          on: {
            foundGold: { target: 'carrying', actions: ['takeGold', emit({ type: 'stolen' })] },
          },
        },
        carrying: {
          description: 'Carries gold, which he leaves above a hole that he falls into.',
          initial: 'keeping',
          on: {
            enteredHole: { target: 'empty', actions: 'leaveGoldAbove' },
            crushed: { target: 'empty', actions: 'loseGold' },
          },
          states: {
            keeping: {
              description: 'Counts down the cells for which he keeps it.',
              on: {
                passedCentre: { actions: 'countCell' },
                passedDropSpot: { actions: 'countCell' },
                grewTired: 'tired',
              },
            },
            tired: {
              description: 'Puts the gold down on the next empty floor.',
              on: { passedDropSpot: { target: '#sated', actions: 'putGoldDown' } },
            },
          },
        },
        sated: {
          id: 'sated',
          description: 'Leaves alone the gold that he has just put down.',
          on: { passedCentre: 'empty', passedDropSpot: 'empty', shaken: 'empty' },
        },
      },
    },
  },
});
