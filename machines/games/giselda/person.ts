import { emit, setup } from 'xstate';

export const personChart = setup({
  types: { events: {} as { type: 'heroCame' | 'heroWent' } },
}).createMachine({
  id: 'person',
  description: 'Someone with a line to say.',
  initial: 'idling',
  states: {
    idling: { description: 'Minds their own business.', on: { heroCame: 'talking' } },
    talking: {
      description: 'Speaks, for as long as the hero is near.',
      entry: emit({ type: 'spoke' }),
      on: { heroWent: 'idling' },
    },
  },
});
