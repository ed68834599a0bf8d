import { emit, setup } from 'xstate';

export const popUpChart = setup({
  types: { events: {} as { type: 'entered' | 'left' } },
}).createMachine({
  id: 'popUp',
  description: 'A second window, which stays put on the desk and hides the level under it.',
  initial: 'empty',
  states: {
    empty: {
      description: 'The player is elsewhere.',
      on: { entered: { target: 'focused', actions: emit({ type: 'popUpEntered' }) } },
    },
    focused: {
      description: 'The player is in it, where no box launches.',
      on: { left: 'empty' },
    },
  },
});
