import { setup } from 'xstate';
import { effect } from '@/machines/effect';

/** What a press sets out to do. It follows from the current tool, the button and the cell. */
export type Gesture = 'stroke' | 'shape' | 'fill' | 'pick' | 'select' | 'move' | 'pan';

export type GridEvent =
  | { type: 'pressed'; gesture: Gesture }
  | { type: 'dragged' }
  | { type: 'released' }
  | { type: 'cancelled' }
  | { type: 'pinched' };

const grid = setup({
  types: {
    events: {} as GridEvent,
    /** While a pointer is `busy`, commands wait. */
    tags: {} as 'busy',
  },
  actions: {
    // A stroke adds to what is shown. The others preview afresh from the history mark.
    stroke: effect,
    shape: effect,
    fill: effect,
    select: effect,
    move: effect,
    // These end a gesture: as one step of history, or back at the mark.
    commit: effect,
    revert: effect,
    // And these leave the level alone.
    pick: effect,
    pan: effect,
    deselect: effect,
  },
  guards: {
    begins: ({ event }, gesture: Gesture) => event.type === 'pressed' && event.gesture === gesture,
  },
});

const STATES = {
  stroke: 'stroking',
  shape: 'shaping',
  fill: 'filling',
  pick: 'picking',
  select: 'selecting',
  move: 'moving',
  pan: 'panning',
} as const satisfies Record<Gesture, string>;

/** The grid editor's gestures, by pointer or by keyboard. The controller supplies the actions. */
export const gridChart = grid.createMachine({
  id: 'grid',
  description: 'The grid editor’s gestures, by pointer or by keyboard.',
  initial: 'idle',
  on: { pinched: { target: '.gesture.pinching', actions: 'revert' } },
  states: {
    idle: {
      description: 'Waits for a press.',
      on: {
        pressed: (Object.keys(STATES) as Gesture[]).map((gesture) => ({
          guard: { type: 'begins', params: gesture } as const,
          target: `gesture.${STATES[gesture]}`,
        })),
        cancelled: { actions: 'deselect' },
      },
    },
    gesture: {
      description: 'A gesture is under way. Cancelling it undoes its changes.',
      tags: 'busy',
      initial: 'panning',
      on: {
        released: { target: 'idle', actions: 'commit' },
        cancelled: { target: 'idle', actions: 'revert' },
      },
      states: {
        stroking: {
          description: 'Paints each cell that the pointer crosses.',
          entry: 'stroke',
          on: { dragged: { actions: 'stroke' } },
        },
        shaping: {
          description: 'Previews a shape from the press to the pointer.',
          entry: 'shape',
          on: { dragged: { actions: 'shape' } },
        },
        filling: { description: 'Fills the area under the pointer.', entry: 'fill' },
        picking: {
          description: 'Picks the tile that is under the pointer on release.',
          on: { released: { target: '#grid.idle', actions: 'pick' } },
        },
        selecting: {
          description: 'Drags out a selection.',
          entry: 'select',
          on: { dragged: { actions: 'select' } },
        },
        moving: { description: 'Moves the selection.', on: { dragged: { actions: 'move' } } },
        panning: { description: 'Scrolls the view.', on: { dragged: { actions: 'pan' } } },
        pinching: { description: 'Zooms the view with two fingers.' },
      },
    },
  },
});
