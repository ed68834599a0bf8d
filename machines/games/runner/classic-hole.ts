import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import { steps } from './steps';

export const classicHoleChart = setup({
  types: {
    events: {} as { type: 'guardStoodOnIt' | 'guardFellToward' },
    /** Bodies can be in the cell only while it is `passable`. */
    tags: {} as 'passable',
  },
  actions: { breakThrough: effect, shut: effect },
  delays: {
    shallowTicks: steps(9),
    drillTicks: steps(11),
    openTicks: steps(156),
    warningTicks: steps(24),
    fillingTicks: steps(6),
  },
}).createMachine({
  id: 'classicHole',
  description: 'A brick that is dug under classic rules, and grows back.',
  initial: 'drilling',
  states: {
    drilling: {
      description: 'The runner is digging it.',
      type: 'parallel',
      after: { drillTicks: { target: 'open', actions: 'breakThrough' } },
      states: {
        depth: {
          description: 'Whether a guard can still stop the dig.',
          initial: 'shallow',
          states: {
            shallow: {
              description: 'A guard who steps on it ends the dig.',
              after: { shallowTicks: 'deep' },
              on: { guardStoodOnIt: '#classicHole.mended' },
            },
            deep: { description: 'Too far gone for a guard to stop.' },
          },
        },
        brick: {
          description: 'Whether what is left of the brick bears a guard.',
          initial: 'holding',
          states: {
            holding: {
              description: 'Still a floor.',
              on: { guardStoodOnIt: 'broken', guardFellToward: 'broken' },
            },
            broken: { description: 'It has given way early, under a guard.', tags: 'passable' },
          },
        },
      },
    },
    mended: {
      description: 'A guard stopped the dig.',
      type: 'final',
      entry: emit({ type: 'refused' }),
    },
    open: { description: 'Anyone can fall in.', tags: 'passable', after: { openTicks: 'warning' } },
    warning: {
      description: 'About to close.',
      tags: 'passable',
      entry: emit({ type: 'creaked' }),
      after: { warningTicks: 'filling' },
    },
    filling: { description: 'Closes.', tags: 'passable', after: { fillingTicks: 'closed' } },
    closed: {
      description: 'A brick again. It kills the runner or buries a guard.',
      type: 'final',
      entry: ['shut', emit({ type: 'closed' })],
    },
  },
});
