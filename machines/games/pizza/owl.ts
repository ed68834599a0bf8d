import { and, emit, not } from 'xstate';
import { effect } from '@/machines/effect';
import { afterAHit, beforeTheFight, boss, UNHURT } from './boss';

export const owlChart = boss
  .extend({
    actions: { dropShards: effect, aimDive: effect },
    delays: { restTicks: 220 },
  })
  .createMachine({
    id: 'owl',
    description:
      'The Frost Owl, who rests out of reach of a jump. Phase 1 brings ice down, phase 2 blows a gale, and phase 3 does both and dives twice.',
    context: UNHURT,
    initial: 'waiting',
    states: {
      ...beforeTheFight,
      fighting: {
        description: 'Hurts to touch.',
        tags: 'harmful',
        initial: 'glaring',
        states: {
          glaring: {
            description: 'Chooses an attack.',
            entry: ['faceRider', 'firstPass'],
            after: { 24: [{ guard: 'inPhase2', target: 'flapping' }, { target: 'hooting' }] },
          },
          hooting: {
            description: 'Shakes ice from the ceiling.',
            entry: ['faceRider', 'dropShards', emit({ type: 'hooted' })],
            after: { 70: [{ guard: 'inPhase3', target: 'flapping' }, { target: 'aiming' }] },
          },
          flapping: {
            description: 'Blows the rider away from her.',
            entry: ['faceRider', emit({ type: 'gusted' })],
            after: { 80: 'aiming' },
          },
          aiming: {
            description: 'About to dive.',
            entry: ['faceRider', emit({ type: 'noticed' })],
            after: { 40: 'diving' },
          },
          diving: {
            description: 'Drops to the floor, short of the rider.',
            entry: ['faceRider', 'aimDive', emit({ type: 'swooped' })],
            on: { landed: 'skimming' },
          },
          skimming: {
            description: 'Flies along the floor. Jump over her.',
            on: { blocked: 'climbing' },
          },
          climbing: {
            description: 'Flies back up to the height that she began at.',
            on: {
              arrived: [
                {
                  guard: and(['inPhase3', not('isSecondPass')]),
                  target: 'aiming',
                  actions: 'secondPass',
                },
                { target: '#owl.winded' },
              ],
            },
          },
        },
      },
      winded: {
        description: 'Out of breath. Only now can she be hurt.',
        entry: ['faceRider', emit({ type: 'bumped' })],
        after: { restTicks: 'recovering' },
        on: { stomped: 'wounded', struck: 'wounded' },
      },
      ...afterAHit,
    },
  });
