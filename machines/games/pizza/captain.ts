import { emit, or } from 'xstate';
import { effect } from '@/machines/effect';
import { afterAHit, beforeTheFight, boss, UNHURT } from './boss';

export const captainChart = boss
  .extend({
    actions: {
      throwBone: effect,
      raiseClaws: effect,
      lowerClaws: effect,
      turn: effect,
      callTide: effect,
    },
  })
  .createMachine({
    id: 'captain',
    description:
      'Captain Claw, a crab too tall to jump. Phase 1 charges once, phase 2 twice, and phase 3 floods the floor first.',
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
            after: { 30: [{ guard: 'inPhase3', target: 'drumming' }, { target: 'lobbing' }] },
          },
          lobbing: {
            description: 'Throws a bone at the rider.',
            entry: ['faceRider', 'throwBone', emit({ type: 'thrown' })],
            after: { 40: 'armed' },
          },
          drumming: {
            description: 'Calls up the tide, which covers the floor.',
            entry: ['callTide', emit({ type: 'slammed' })],
            after: { 130: 'armed' },
          },
          armed: {
            description: 'His claws are up, higher than any jump from the floor.',
            entry: ['faceRider', 'raiseClaws'],
            exit: 'lowerClaws',
            initial: 'snapping',
            states: {
              snapping: {
                description: 'About to charge.',
                entry: emit({ type: 'snapped' }),
                after: { 56: 'scuttling' },
              },
              scuttling: {
                description: 'Runs until he hits a wall.',
                exit: emit({ type: 'slammed' }),
                on: {
                  blocked: [
                    { guard: or(['inPhase1', 'isSecondPass']), target: '#captain.winded' },
                    { target: 'snapping', actions: ['secondPass', 'turn'] },
                  ],
                },
              },
            },
          },
        },
      },
      winded: {
        description: 'Dazed by the wall. Only now can he be hurt.',
        entry: emit({ type: 'bumped' }),
        after: { windedTicks: 'recovering' },
        on: { stomped: 'wounded', struck: 'wounded' },
      },
      ...afterAHit,
    },
  });
