import { emit, setup } from 'xstate';

type EnemyEvent =
  | 'summoned'
  | 'blocked'
  | 'foundRoute'
  | 'lostRoute'
  | 'lostFooting'
  | 'landed'
  | 'trapped'
  | 'raised'
  | 'freed';

/** The house's three enemies. One that is `harmful` catches the runner by touch. */
const enemy = setup({
  types: {
    events: {} as { type: EnemyEvent },
    tags: {} as 'harmful',
  },
});

/** What can befall any of them. Each chart adds its own way of `roaming`. */
const mishaps = {
  /** The bad gift's enemy takes shape before it can harm. */
  arriving: { after: { 60: 'roaming' } },
  falling: { tags: 'harmful', on: { landed: 'roaming', trapped: 'held' } },
  held: enemy.createStateConfig({ entry: emit({ type: 'trapped' }) }),
  lifted: { on: { freed: 'roaming' } },
} as const;

const common = {
  initial: 'roaming',
  on: { summoned: '.arriving', raised: '.lifted' },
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
