import { emit, setup } from 'xstate';

/** An ember burns where it fell, and a hex follows the hero. The rest fly straight. */
export type ShotKind = 'beam' | 'arrow' | 'fire' | 'rock' | 'ember' | 'hex' | 'feather' | 'ink';

export const shotChart = setup({
  types: {
    context: {} as { kind: ShotKind },
    input: {} as { kind: ShotKind },
    events: {} as { type: 'landed' | 'parried' },
  },
  guards: {
    isHex: ({ context }) => context.kind === 'hex',
    flies: ({ context }) => context.kind !== 'ember',
  },
}).createMachine({
  id: 'shot',
  description: 'A sword beam, or anything that a monster shoots.',
  context: ({ input }) => input,
  initial: 'smouldering',
  states: {
    smouldering: {
      description: 'An ember on the floor, still harmless.',
      always: { guard: 'flies', target: 'flying' },
      on: { landed: 'bursting' },
      after: { 30: 'burning' },
    },
    burning: {
      description: 'An ember on the floor, which hurts to touch.',
      on: { landed: 'bursting' },
      after: { 110: 'bursting' },
    },
    flying: {
      description: 'In flight. A hex follows the hero, and the rest go straight.',
      on: {
        landed: 'bursting',
        parried: { target: 'bursting', actions: emit({ type: 'parried' }) },
      },
      after: { 200: { guard: 'isHex', target: 'bursting' } },
    },
    bursting: { description: 'Bursts harmlessly.', after: { 10: 'gone' } },
    gone: { description: 'Removed from the area.', type: 'final' },
  },
});
