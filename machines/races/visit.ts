import { assign, setup } from 'xstate';

export interface Farewell {
  readonly why: string;
  readonly message: string;
}

export type VisitEvent =
  { type: 'seated' } | { type: 'dropped' } | ({ type: 'dismissed' } & Farewell);

/** One browser's connection to a room. The socket tries again by itself; this says what to show. */
export const visitChart = setup({
  types: {
    context: {} as { farewell: Farewell | null },
    events: {} as VisitEvent,
  },
  delays: { patience: 8000 },
}).createMachine({
  id: 'visit',
  description: 'A browser’s connection to a live race’s room.',
  context: { farewell: null },
  initial: 'arriving',
  on: {
    dismissed: {
      target: '.dismissed',
      actions: assign({ farewell: ({ event: { why, message } }) => ({ why, message }) }),
    },
  },
  states: {
    arriving: {
      description: 'Connects for the first time.',
      after: { patience: 'unreachable' },
      on: { seated: 'present' },
    },
    unreachable: {
      description: 'The room has not answered yet, and the page says so.',
      on: { seated: 'present' },
    },
    present: { description: 'Is in the room.', on: { dropped: 'reconnecting' } },
    reconnecting: {
      description: 'The connection is down. A race goes on meanwhile, in the racer’s own world.',
      on: { seated: 'present' },
    },
    dismissed: { description: 'The room has ended the connection for good.', type: 'final' },
  },
});
