import { emit, setup } from 'xstate';

interface Build {
  readonly latch: boolean;
}

export const switchChart = setup({
  types: {
    context: {} as Build,
    input: {} as Build,
    events: {} as { type: 'pressed' | 'released' },
    tags: {} as 'on',
  },
  guards: { latches: ({ context }) => context.latch },
}).createMachine({
  id: 'switch',
  description: 'A switch, which the player, a crate or a pinned wall presses.',
  context: ({ input }) => input,
  initial: 'up',
  states: {
    up: {
      description: 'Nothing touches it.',
      exit: emit({ type: 'switchPressed' }),
      on: { pressed: [{ guard: 'latches', target: 'latched' }, { target: 'held' }] },
    },
    held: {
      description: 'Down for as long as something touches it.',
      tags: 'on',
      on: { released: { target: 'up', actions: emit({ type: 'switchReleased' }) } },
    },
    latched: { description: 'Down for good.', tags: 'on' },
  },
});
