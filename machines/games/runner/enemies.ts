import { emit, setup } from 'xstate';

type EnemyEvent =
  | 'blocked'
  | 'foundRoute'
  | 'lostRoute'
  | 'lostFooting'
  | 'landed'
  | 'trapped'
  | 'raised'
  | 'freed'
  | 'crushed';

/** The house's three enemies. One that is `harmful` catches the runner by touch. */
const enemy = setup({
  types: {
    context: {} as { added: boolean },
    input: {} as { added: boolean },
    events: {} as { type: EnemyEvent },
    tags: {} as 'harmful',
  },
  guards: { added: ({ context }) => context.added },
});

/** What can befall any of them. Each chart adds its own way of `roaming`. */
const mishaps = {
  placed: { always: [{ guard: 'added', target: 'arriving' }, { target: 'roaming' }] },
  /** The bad gift's enemy takes shape before it can harm. */
  arriving: { after: { 60: 'roaming' } },
  falling: { tags: 'harmful', on: { landed: 'roaming', trapped: 'held' } },
  held: enemy.createStateConfig({ entry: emit({ type: 'trapped' }) }),
  lifted: { on: { freed: 'roaming' } },
  /** A hole closed on it with no floor above to lift it onto. */
  gone: { type: 'final' },
} as const;

const common = {
  context: ({ input }: { input: { added: boolean } }) => input,
  initial: 'placed',
  on: { raised: '.lifted', crushed: '.gone' },
} as const;
const afoot = { tags: 'harmful', on: { lostFooting: 'falling', trapped: 'held' } } as const;

/** Paces its floor. It turns at a wall or an edge, and a hole is an edge, so it never walks in. */
export const patrollerChart = enemy.createMachine({
  id: 'patroller',
  ...common,
  states: {
    ...mishaps,
    roaming: {
      ...afoot,
      initial: 'pacingRight',
      states: {
        pacingRight: { on: { blocked: 'pacingLeft' } },
        pacingLeft: { on: { blocked: 'pacingRight' } },
      },
    },
  },
});

/** Strolls wherever chance sends it, and now and then stops to dither. */
export const wandererChart = enemy.createMachine({
  id: 'wanderer',
  ...common,
  states: {
    ...mishaps,
    roaming: {
      ...afoot,
      initial: 'strolling',
      states: {
        strolling: { after: { 200: 'dithering' }, on: { blocked: 'dithering' } },
        dithering: { after: { 30: 'strolling' } },
      },
    },
  },
});

/** Takes the shortest way to the runner, by a map that shows no holes. With none, it edges nearer. */
export const hunterChart = enemy.createMachine({
  id: 'hunter',
  ...common,
  states: {
    ...mishaps,
    roaming: {
      ...afoot,
      initial: 'chasing',
      states: {
        chasing: { on: { lostRoute: 'lurking' } },
        lurking: { on: { foundRoute: 'chasing' } },
      },
    },
  },
});
