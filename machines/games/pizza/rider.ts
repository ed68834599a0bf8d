import { and, emit, raise } from 'xstate';
import { FULL_HEARTS, riderSetup } from './rider-setup';
import { attackButton, bag, dash, dashButton, jumpButton, safety, wall } from './rider-regions';
import { steering } from './rider-steering';

const STARTING_LIVES = 3;

export const riderChart = riderSetup.createMachine({
  id: 'rider',
  description: 'The player.',
  context: ({ input }) => ({
    hearts: FULL_HEARTS,
    lives: STARTING_LIVES,
    isDashStarting: false,
    ...input,
  }),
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
            sank: [{ guard: 'onLastHeart', target: 'dying' }, { target: 'soaked' }],
            wipedOut: 'wipingOut',
            fell: 'dying',
            gaveUp: 'dying',
            arrived: { target: '#standing', actions: raise({ type: 'refreshed' }) },
            delivered: 'cheering',
            ate: { actions: ['gainHeart', emit({ type: 'healed' })] },
            earnedLife: { actions: ['gainLife', emit({ type: 'extraLife' })] },
          },
          states: {
            steering,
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
        soaked: {
          description: 'Loses a heart to water, then returns to firm ground.',
          entry: ['loseHeart', emit({ type: 'soaked' })],
          after: {
            scorchTicks: { target: 'alive', actions: ['regainFooting', raise({ type: 'shaken' })] },
          },
        },
        wipingOut: {
          description:
            'Any harm on an expert map. It ends a lone map, and costs a campaign no life.',
          entry: emit({ type: 'wipedOut' }),
          after: {
            wipeOutTicks: [
              {
                guard: 'isInCampaign',
                target: 'alive',
                actions: ['respawn', emit({ type: 'respawned' })],
              },
              { target: 'out' },
            ],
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
        out: { description: 'The run is lost.', entry: 'lose' },
        cheering: { description: 'The run is won.', entry: 'win' },
      },
    },
    bag,
    safety,
    dash,
    wall,
    jumpButton,
    attackButton,
    dashButton,
  },
});
