import { assign, setup } from 'xstate';

/** Fewer frames a second than this is slow. */
const SMOOTH = 52;
/** Scenery stays away only if that made play this much smoother. */
const LEAST_GAIN = 1.1;

const scenery = setup({
  types: {
    context: {} as { slowRate: number },
    events: {} as { type: 'measured'; rate: number },
  },
  guards: {
    isSlow: ({ event }) => event.rate < SMOOTH,
    isSmoother: ({ context, event }) => event.rate >= context.slowRate * LEAST_GAIN,
  },
});

export const sceneryChart = scenery.createMachine({
  id: 'scenery',
  description: 'Drops scenery on a device that cannot keep its frame rate with it.',
  context: { slowRate: 0 },
  initial: 'shown',
  states: {
    shown: {
      description: 'Play is smooth.',
      on: { measured: { guard: 'isSlow', target: 'doubted' } },
    },
    doubted: {
      description: 'One stretch was slow, which may have been loading.',
      on: {
        measured: [
          {
            guard: 'isSlow',
            target: 'onTrial',
            actions: assign({ slowRate: ({ event }) => event.rate }),
          },
          { target: 'shown' },
        ],
      },
    },
    onTrial: {
      description: 'It is dropped, to see whether that helps.',
      tags: 'dropped',
      on: { measured: [{ guard: 'isSmoother', target: 'dropped' }, { target: 'kept' }] },
    },
    dropped: { description: 'That helped.', tags: 'dropped' },
    kept: { description: 'Something else is slow, such as a display that is saving power.' },
  },
});
