import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { MonsterEvent, MonsterTag } from './monster';

export type Attack = 'charge' | 'volley' | 'quake' | 'spiral';

const BLOWS_AN_OPENING = 3;

interface Temper {
  /** One for each phase. A phase opens with its own attack, then goes round all so far. */
  readonly attacks: readonly Attack[];
  /** Counted from 0. */
  readonly phase: number;
  /** The index of the next attack. */
  readonly turn: number;
  /** Taken in this opening. */
  readonly blows: number;
}

const isNext = (attack: Attack) => ({ type: 'isNext', params: { attack } }) as const;

/** A boss stalks, tells, attacks and is then winded, which is the only time that it can be hurt. */
export const bossChart = setup({
  types: {
    context: {} as Temper,
    input: {} as Pick<Temper, 'attacks'>,
    events: {} as { type: MonsterEvent },
    tags: {} as MonsterTag,
  },
  actions: {
    aimAtHero: effect,
    breatheFire: effect,
    scatterRocks: effect,
    spinFire: effect,
    dropHeart: effect,
    quenchShots: effect,
    leaveSpoils: effect,
    takeTurn: assign(({ context: { turn, phase } }) => ({
      turn: (turn + 1) % (phase + 1),
      blows: 0,
    })),
    takeBlow: assign({ blows: ({ context }) => context.blows + 1 }),
    enrage: assign(({ context: { phase } }) => ({ phase: phase + 1, turn: phase + 1 })),
  },
  guards: {
    isNext: ({ context }, { attack }: { attack: Attack }) =>
      context.attacks[context.turn] === attack,
    hasHadEnough: ({ context }) => context.blows + 1 >= BLOWS_AN_OPENING,
  },
  delays: { stalkTicks: ({ context }) => 80 - 14 * context.phase, tellTicks: 42 },
}).createMachine({
  id: 'boss',
  context: ({ input }) => ({ attacks: input.attacks, phase: 0, turn: 0, blows: 0 }),
  initial: 'appearing',
  states: {
    appearing: { after: { 36: 'roaring' } },
    roaring: {
      tags: ['tangible', 'armoured'],
      entry: emit({ type: 'roared' }),
      after: { 50: 'fighting' },
    },
    fighting: {
      tags: ['harmful', 'tangible', 'armoured'],
      initial: 'stalking',
      states: {
        stalking: {
          after: {
            stalkTicks: [
              { guard: isNext('charge'), target: 'warning.pawing' },
              { guard: isNext('volley'), target: 'warning.inhaling' },
              { guard: isNext('quake'), target: 'warning.rearing' },
              { target: 'warning.chanting' },
            ],
          },
        },
        warning: {
          tags: 'telling',
          entry: emit({ type: 'warned' }),
          initial: 'pawing',
          states: {
            pawing: { after: { tellTicks: '#charging' } },
            inhaling: { after: { tellTicks: '#breathing' } },
            rearing: { after: { tellTicks: '#quaking' } },
            chanting: { after: { tellTicks: '#whirling' } },
          },
        },
        charging: {
          id: 'charging',
          entry: 'aimAtHero',
          on: { bumped: { target: '#winded', actions: emit({ type: 'crashed' }) } },
          after: { 64: '#winded' },
        },
        breathing: {
          id: 'breathing',
          entry: 'breatheFire',
          after: { 26: { actions: 'breatheFire' }, 52: '#winded' },
        },
        quaking: {
          id: 'quaking',
          entry: ['scatterRocks', emit({ type: 'crashed' })],
          after: { 30: '#winded' },
        },
        whirling: {
          id: 'whirling',
          initial: 'spinning',
          after: { 90: '#winded' },
          states: {
            spinning: { entry: 'spinFire', after: { 8: { target: 'spinning', reenter: true } } },
          },
        },
      },
    },
    winded: {
      id: 'winded',
      entry: 'takeTurn',
      initial: 'panting',
      after: { 140: 'roaring' },
      on: {
        wounded: { target: 'roaring', actions: ['enrage', 'dropHeart', emit({ type: 'struck' })] },
        slain: 'dying',
      },
      states: {
        panting: {
          tags: 'tangible',
          on: {
            struck: [
              { guard: 'hasHadEnough', target: '#boss.roaring', actions: emit({ type: 'struck' }) },
              { target: 'reeling', actions: ['takeBlow', emit({ type: 'struck' })] },
            ],
          },
        },
        reeling: { after: { 16: 'panting' } },
      },
    },
    dying: {
      entry: ['quenchShots', emit({ type: 'felled' })],
      after: { 70: { target: 'gone', actions: 'leaveSpoils' } },
    },
    gone: { type: 'final' },
  },
});
