import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { MonsterEvent, MonsterTag } from './monster';

const BLOWS_WHILE_WINDED = 3;

/** Each phase adds an attack. A phase begins with its new attack, then cycles through them all. */
interface BossContext {
  /** Counted from 0. */
  readonly phase: number;
  /** Which attack is next, counted from 0. */
  readonly turn: number;
  /** How many it has taken since it was last winded. */
  readonly blows: number;
  /** Whether its next attack cannot be interrupted, because the last was or this one is new. */
  readonly isWary: boolean;
}

const START: BossContext = { phase: 0, turn: 0, blows: 0, isWary: false };

/** The setup that every boss's chart shares. */
export const boss = setup({
  types: {
    context: {} as BossContext,
    events: {} as { type: MonsterEvent },
    tags: {} as MonsterTag,
  },
  actions: {
    aimAtHero: effect,
    blink: effect,
    breatheFire: effect,
    castFire: effect,
    castHexes: effect,
    dropEmber: effect,
    dropEmberOnHero: effect,
    fanFeathers: effect,
    spitInk: effect,
    sprayInk: effect,
    surface: effect,
    scatterRocks: effect,
    spinFire: effect,
    summonBats: effect,
    dropHeart: effect,
    endSpells: effect,
    awardPoints: effect,
    takeTurn: assign(({ context: { turn, phase } }) => ({
      turn: (turn + 1) % (phase + 1),
      blows: 0,
    })),
    growWary: assign({ isWary: true }),
    relax: assign({ isWary: false }),
    takeBlow: assign({ blows: ({ context }) => context.blows + 1 }),
    enrage: assign(({ context: { phase } }) => ({
      phase: phase + 1,
      turn: phase + 1,
      isWary: true,
    })),
  },
  guards: {
    isTurn: ({ context }, turn: number) => context.turn === turn,
    isPhase: ({ context }, phase: number) => context.phase === phase,
    isUnwary: ({ context }) => !context.isWary,
    hasHadEnough: ({ context }) => context.blows + 1 >= BLOWS_WHILE_WINDED,
  },
  delays: {
    stalkTicks: ({ context }) => 80 - 12 * context.phase,
    tellTicks: 42,
    openingTicks: 190,
  },
});

const isTurn = (turn: number) => ({ type: 'isTurn', params: turn }) as const;

/** The tags of a boss that is on the ground and cannot be hurt. */
export const GUARDED: MonsterTag[] = ['harmful', 'tangible', 'armoured'];

/** What follows each attack of a boss who fears an item: the time in which that item works. */
export const OPENING = boss.createStateConfig({
  id: 'opening',
  tags: [...GUARDED, 'vulnerable'],
  entry: emit({ type: 'faltered' }),
  after: { openingTicks: { target: '#roaring', actions: 'takeTurn' } },
});

/** The states beside `fighting`, which are the same for every boss. */
const BOSS_LIFE = {
  appearing: boss.createStateConfig({
    description: 'Appears in a puff of smoke.',
    after: { 36: 'roaring' },
  }),
  roaring: boss.createStateConfig({
    id: 'roaring',
    description: 'Roars before each round. It cannot be hurt.',
    tags: ['tangible', 'armoured'],
    entry: emit({ type: 'roared' }),
    after: { 50: 'fighting' },
  }),
  winded: boss.createStateConfig({
    id: 'winded',
    description: 'Tired after an attack. Only now can it be hurt.',
    entry: 'takeTurn',
    initial: 'panting',
    after: { 140: 'roaring' },
    on: {
      wounded: { target: 'roaring', actions: ['enrage', 'dropHeart', emit({ type: 'struck' })] },
      slain: 'dying',
    },
    states: {
      panting: {
        description: 'Open to a blow.',
        tags: 'tangible',
        on: {
          struck: [
            { guard: 'hasHadEnough', target: '#roaring', actions: emit({ type: 'struck' }) },
            { target: 'reeling', actions: ['takeBlow', emit({ type: 'struck' })] },
          ],
        },
      },
      reeling: { description: 'Knocked back by a blow.', after: { 16: 'panting' } },
    },
  }),
  dying: boss.createStateConfig({
    description: 'Beaten. Its shots and bats vanish.',
    entry: ['endSpells', emit({ type: 'felled' })],
    initial: 'staggering',
    after: { 100: { target: 'gone', actions: 'awardPoints' } },
    states: {
      staggering: { description: 'Trembles before it falls.', after: { 48: 'fallen' } },
      fallen: { description: 'Lies on the floor and fades.', entry: emit({ type: 'crashed' }) },
    },
  }),
  gone: { description: 'Removed from the area.', type: 'final' },
} as const;

type BossState = Parameters<typeof boss.createStateConfig>[0];

/** The pose in which a boss shows which attack is coming. */
interface Tell<Attack> {
  readonly description: string;
  readonly attack: Attack;
}

interface TellState {
  readonly description: string;
  readonly after: { readonly tellTicks: string };
}

/** What makes one boss differ from another. */
interface BossPlan<Stalking, Tells extends string, Attacks> {
  readonly id: string;
  readonly description: string;
  /** What it does between attacks. */
  readonly stalking: Stalking;
  /** One for each phase, in order. */
  readonly tells: Readonly<Record<Tells, Tell<NoInfer<keyof Attacks & string>>>>;
  /** What can happen during any tell. */
  readonly warning?: Pick<BossState, 'on' | 'exit'>;
  /** Each must end by going to `#winded`, or to an `OPENING` among them. */
  readonly attacks: Attacks;
}

interface BossConfig<Stalking, Tells extends string, Attacks> {
  readonly id: string;
  readonly description: string;
  readonly context: BossContext;
  readonly initial: 'appearing';
  readonly states: typeof BOSS_LIFE & {
    readonly fighting: {
      readonly description: string;
      readonly initial: 'stalking';
      readonly states: Attacks & {
        readonly stalking: Stalking;
        readonly warning: { readonly states: Readonly<Record<Tells, TellState>> };
      };
    };
  };
}

/** The round that every boss fights: it stalks, shows its next attack, attacks, and is winded. */
export function bossConfig<
  const Stalking extends BossState,
  Tells extends string,
  const Attacks extends Readonly<Record<string, BossState>>,
>(plan: BossPlan<Stalking, Tells, Attacks>): BossConfig<Stalking, Tells, Attacks> {
  const { id, description, attacks } = plan;
  const tells = Object.entries<Tell<string>>(plan.tells);
  const stalkTicks = tells.map(([name], turn) => ({
    guard: turn < tells.length - 1 ? isTurn(turn) : undefined,
    target: `warning.${name}`,
  }));
  const tellStates = tells.map(([name, tell]) => [
    name,
    { description: tell.description, after: { tellTicks: `#${id}.fighting.${tell.attack}` } },
  ]);
  const stalking = { ...plan.stalking, after: { stalkTicks } };
  const warning = {
    description: 'Shows which attack is coming.',
    tags: [...GUARDED, 'telling'],
    entry: emit({ type: 'warned' }),
    ...plan.warning,
    initial: tells[0]?.[0],
    states: Object.fromEntries(tellStates) as Record<Tells, TellState>,
  };
  return {
    id,
    description,
    context: START,
    initial: 'appearing',
    states: {
      ...BOSS_LIFE,
      fighting: {
        description: 'Stalks the hero, warns, then attacks. It cannot be hurt.',
        initial: 'stalking',
        states: { stalking, warning, ...attacks },
      },
    },
  };
}
