import { emit, setup } from 'xstate';

export const mirrorChart = setup({
  types: { events: {} as { type: 'struck' }, tags: {} as 'reversed' },
  delays: { turnTicks: 16 },
}).createMachine({
  id: 'mirror',
  description: 'Turns an arrow through a right angle. The sword turns the mirror.',
  initial: 'unturned',
  states: {
    unturned: { description: 'Slants as it is drawn.', on: { struck: 'turning' } },
    turning: {
      description: 'Swings round. The rest of the same blow does nothing.',
      tags: 'reversed',
      entry: emit({ type: 'turned' }),
      after: { turnTicks: 'turned' },
    },
    turned: { description: 'Slants the other way.', tags: 'reversed', on: { struck: 'returning' } },
    returning: {
      description: 'Swings back.',
      entry: emit({ type: 'turned' }),
      after: { turnTicks: 'unturned' },
    },
  },
});
