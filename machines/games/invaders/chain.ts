import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const LONGEST_CHAIN = 8;

/** A kill of each kind is an event of that name. */
type Kind = 'moth' | 'wasp' | 'beetle';
type ChainEvent = Kind | 'brokePart' | 'missed' | 'cannonFell';

const onKill = <const T>(transition: T) =>
  ({ moth: transition, wasp: transition, beetle: transition }) as const;
const begin = { target: 'one', actions: 'noteKind' } as const;

export const chainChart = setup({
  types: {
    context: {} as { times: number; kind: string },
    events: {} as { type: ChainEvent },
  },
  actions: {
    paySet: effect,
    noteKind: assign({ kind: ({ event }) => event.type }),
    raise: assign({ times: ({ context }) => Math.min(context.times + 1, LONGEST_CHAIN) }),
    lower: assign({ times: ({ context }) => context.times - 1 }),
    reset: assign({ times: 1 }),
  },
  guards: {
    sameKind: ({ context, event }) => context.kind === event.type,
    raised: ({ context }) => context.times > 1,
  },
}).createMachine({
  id: 'chain',
  description: 'Multiplies a raid’s points. A set, three kills of a kind in a row, raises it.',
  context: { times: 1, kind: '' },
  initial: 'empty',
  on: {
    brokePart: { actions: 'raise' },
    missed: { guard: 'raised', actions: ['lower', emit({ type: 'slipped' })] },
    cannonFell: { target: '.empty', actions: 'reset' },
  },
  states: {
    empty: { description: 'Any kind begins a set.', on: onKill(begin) },
    one: {
      description: 'One kill of a set. Another kind begins again.',
      entry: emit({ type: 'firstOfSet' }),
      on: onKill([
        { guard: 'sameKind', target: 'two' },
        { ...begin, reenter: true },
      ]),
    },
    two: {
      description: 'One more of this kind completes the set.',
      entry: emit({ type: 'secondOfSet' }),
      on: onKill([{ guard: 'sameKind', target: 'empty', actions: ['raise', 'paySet'] }, begin]),
    },
  },
});
