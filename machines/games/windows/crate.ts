import { emit, not, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

type CrateEvent =
  /** The window was shaken left or right. */
  | 'shoved'
  /** The window was shaken upward. */
  | 'tossed'
  | 'bumped'
  | 'peaked'
  | 'leftGround'
  | 'landed';

export const crateChart = setup({
  types: { events: {} as { type: CrateEvent } },
  actions: { takeWay: effect, leap: effect, halt: effect },
  guards: { isRising: stateIn({ height: 'rising' }) },
}).createMachine({
  id: 'crate',
  description: 'A loose crate. Only a shake of the window moves it.',
  type: 'parallel',
  states: {
    travel: {
      description: 'How it moves sideways.',
      initial: 'still',
      states: {
        still: { description: 'Waits for a shake.', on: { shoved: 'sliding' } },
        sliding: {
          description:
            'Goes one way until it hits something. While it rises, it may yet clear that.',
          entry: ['takeWay', emit({ type: 'crateSlid' })],
          on: {
            bumped: {
              guard: not('isRising'),
              target: 'still',
              actions: emit({ type: 'crateBumped' }),
            },
          },
        },
      },
    },
    height: {
      description: 'How it moves up and down.',
      initial: 'grounded',
      states: {
        grounded: {
          description: 'Rests on something.',
          on: { tossed: 'rising', leftGround: 'falling' },
        },
        rising: {
          description: 'Has been tossed.',
          entry: ['leap', emit({ type: 'crateTossed' })],
          on: { peaked: { target: 'falling', actions: 'halt' } },
        },
        falling: {
          description: 'Drops until something is under it.',
          on: { landed: { target: 'grounded', actions: ['halt', emit({ type: 'crateLanded' })] } },
        },
      },
    },
  },
});
