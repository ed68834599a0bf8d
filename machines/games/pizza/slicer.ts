import { emit } from 'xstate';
import { effect } from '@/machines/effect';
import { afterAHit, beforeTheFight, boss, UNHURT } from './boss';

export const slicerChart = boss
  .extend({ actions: { sendWheels: effect, resetSwitches: effect }, delays: { deadTicks: 180 } })
  .createMachine({
    id: 'slicer',
    description:
      'The Slicer, which two switches short out. Phase 1 drops on the rider, phase 2 adds wheels, and phase 3 grinds along the floor.',
    context: UNHURT,
    initial: 'waiting',
    states: {
      ...beforeTheFight,
      fighting: {
        description: 'Hurts to touch.',
        tags: 'harmful',
        initial: 'rising',
        entry: 'resetSwitches',
        on: { shorted: 'winded' },
        states: {
          rising: { description: 'Goes back up to its height.', on: { arrived: 'tracking' } },
          tracking: { description: 'Follows the rider from above.', after: { 50: 'aiming' } },
          aiming: {
            description: 'About to drop.',
            entry: emit({ type: 'noticed' }),
            after: { 30: 'dropping' },
          },
          dropping: {
            description: 'Drops to the floor.',
            exit: emit({ type: 'slammed' }),
            on: {
              landed: [
                { guard: 'inPhase1', target: 'embedded' },
                { target: 'embedded', actions: 'sendWheels' },
              ],
            },
          },
          embedded: {
            description: 'Stuck in the floor for a moment.',
            entry: 'faceRider',
            after: { 40: [{ guard: 'inPhase3', target: 'grinding' }, { target: 'rising' }] },
          },
          grinding: {
            description: 'Cuts along the floor as far as a wall.',
            entry: emit({ type: 'revved' }),
            on: { blocked: 'rising' },
          },
        },
      },
      winded: {
        description: 'Without power. Only now can it be hurt.',
        entry: emit({ type: 'shorted' }),
        after: { deadTicks: 'recovering' },
        on: { stomped: 'wounded', struck: 'wounded' },
      },
      ...afterAHit,
    },
  });
