import { emit, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

type BossEvent = 'linedUp' | 'fellShort' | 'reachedGround' | 'withdrew' | 'lostGuard' | 'lostCore';

export const ARRIVAL_TICKS = 112;

/** A boss `strikes` at the cannon in one of its two phases, and spits bombs in the other. */
const boss = setup({
  types: { events: {} as { type: BossEvent } },
  actions: { spit: effect, burst: effect, fallApart: effect },
  guards: { strikes: stateIn('#guarded') },
  delays: { arrivalTicks: ARRIVAL_TICKS },
});

const fighting = boss.createStateConfig({
  description: 'In the air.',
  type: 'parallel',
  on: { lostCore: 'wrecked' },
  states: {
    attack: {
      description: 'Its cycle of attack.',
      initial: 'arriving',
      states: {
        arriving: {
          description: 'Comes in from the side.',
          after: { arrivalTicks: 'roaming' },
        },
        roaming: {
          description: 'Moves about the sky.',
          after: { 90: [{ guard: 'strikes', target: 'stalking' }, { target: 'gaping' }] },
        },
        gaping: {
          description: 'Opens its mouth, and then spits a spread of bombs.',
          entry: emit({ type: 'gaped' }),
          after: { 40: { target: 'roaming', actions: ['spit', emit({ type: 'spat' })] } },
        },
        stalking: {
          description: 'Moves to above the cannon. If it cannot reach that far, it spits.',
          on: { linedUp: 'aiming', fellShort: 'gaping' },
        },
        aiming: {
          description: 'Stops, and shows where it will strike.',
          entry: emit({ type: 'aimed' }),
          after: { 48: 'striking' },
        },
        striking: {
          description: 'Strikes down to the ground.',
          on: { reachedGround: { target: 'rising', actions: emit({ type: 'slammed' }) } },
        },
        rising: {
          description: 'Draws back slowly, which is the time to hit it.',
          on: { withdrew: 'roaming' },
        },
      },
    },
    armour: {
      description: 'Whether its core can be hurt.',
      initial: 'guarded',
      states: {
        guarded: {
          id: 'guarded',
          description: 'Its core is shut until the parts that guard it are broken.',
          on: { lostGuard: 'exposed' },
        },
        exposed: {
          id: 'exposed',
          description: 'Its core is open, and it is faster.',
          entry: emit({ type: 'bared' }),
        },
      },
    },
  },
});

const wrecked = boss.createStateConfig({
  description: 'Breaks up. Its remaining parts score nothing.',
  entry: ['fallApart', emit({ type: 'wrecked' })],
  after: { 96: 'dead' },
  initial: 'burning',
  states: {
    burning: {
      description: 'Explodes again and again.',
      entry: ['burst', emit({ type: 'burst' })],
      after: { 22: { target: 'burning', reenter: true } },
    },
  },
});

const dead = boss.createStateConfig({
  description: 'Is gone.',
  type: 'final',
  entry: emit({ type: 'crashed' }),
});

export const crabChart = boss.createMachine({
  id: 'crab',
  description: 'A boss that strikes with its two claws, and spits once they are broken.',
  initial: 'fighting',
  states: { fighting, wrecked, dead },
});

export const serpentChart = boss
  .createMachine({
    id: 'serpent',
    description: 'A boss that spits while it has a tail, and then strikes with its head.',
    initial: 'fighting',
    states: { fighting, wrecked, dead },
  })
  .provide({ guards: { strikes: stateIn('#exposed') } });
