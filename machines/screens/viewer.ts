import { assign, setup } from 'xstate';
import { effectWith } from '@/machines/effect';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

export type ViewerEvent =
  | { type: 'toggled' }
  | { type: 'grabbed' }
  | { type: 'released' }
  | { type: 'sought'; tick: number }
  | { type: 'stepped'; ticks: number }
  | { type: 'speedPicked'; speed: number }
  | { type: 'lookedAway' }
  | { type: 'ranOut' };

const viewer = setup({
  types: {
    context: {} as { speed: number },
    events: {} as ViewerEvent,
    /** The replay advances only while `ticking`. */
    tags: {} as 'ticking',
  },
  actions: {
    seek: effectWith<number>(),
    move: effectWith<number>(),
  },
  guards: { atEnd: () => false },
  /** Milliseconds in which the run's last moment plays out. */
  delays: { outro: 1000 },
});

/** The replay viewer's transport. The viewer supplies the actions and the guard. */
export const viewerChart = viewer.createMachine({
  id: 'viewer',
  description: 'The replay viewer’s playback controls.',
  context: { speed: 1 },
  initial: 'playing',
  on: {
    sought: { actions: { type: 'seek', params: ({ event }) => event.tick } },
    stepped: { target: '.paused', actions: { type: 'move', params: ({ event }) => event.ticks } },
    speedPicked: { actions: assign({ speed: ({ event }) => event.speed }) },
  },
  states: {
    playing: {
      description: 'The replay is playing.',
      initial: 'rolling',
      on: { toggled: 'paused', lookedAway: 'paused', grabbed: '.held' },
      states: {
        rolling: { description: 'The replay advances.', tags: 'ticking', on: { ranOut: 'outro' } },
        held: {
          description: 'Waits while the timeline’s slider is dragged.',
          on: { released: 'rolling' },
        },
        outro: {
          description: 'The replay has ended, and its last moment plays out.',
          tags: 'ticking',
          after: { outro: [{ guard: 'atEnd', target: '#viewer.paused' }, { target: 'rolling' }] },
        },
      },
    },
    paused: {
      description: 'The replay is paused.',
      on: {
        toggled: [
          { guard: 'atEnd', target: 'playing', actions: { type: 'seek', params: 0 } },
          { target: 'playing' },
        ],
      },
    },
  },
});
