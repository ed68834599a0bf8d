import { emit, setup } from 'xstate';

/** An ember burns where it fell, and a hex follows the hero. The rest fly straight. */
export type ShotKind = 'beam' | 'arrow' | 'fire' | 'rock' | 'ember' | 'hex';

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
  context: ({ input }) => input,
  initial: 'smouldering',
  states: {
    smouldering: {
      always: { guard: 'flies', target: 'flying' },
      on: { landed: 'bursting' },
      after: { 30: 'burning' },
    },
    burning: { on: { landed: 'bursting' }, after: { 110: 'bursting' } },
    flying: {
      on: {
        landed: 'bursting',
        parried: { target: 'bursting', actions: emit({ type: 'parried' }) },
      },
      after: { 200: { guard: 'isHex', target: 'bursting' } },
    },
    bursting: { after: { 10: 'gone' } },
    gone: { type: 'final' },
  },
});
