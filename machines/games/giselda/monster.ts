import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export type MonsterEvent =
  'sawHero' | 'bumped' | 'cameHome' | 'struck' | 'wounded' | 'stunned' | 'slain';

export type MonsterTag =
  /** Touching it hurts. */
  | 'harmful'
  /** Weapons meet it, and do not pass through. */
  | 'tangible'
  /** Weapons glance off its front, or off all of it. */
  | 'shielded'
  | 'armoured'
  /** It is about to attack, and shows it. */
  | 'telling'
  /** How one that teleports is drawn as it goes and comes. */
  | 'invisible'
  | 'faint';

/** What every common monster's chart is made from. */
export const monster = setup({
  types: { events: {} as { type: MonsterEvent }, tags: {} as MonsterTag },
  actions: {
    faceHero: effect,
    aimAtHero: effect,
    wander: effect,
    veer: effect,
    shootArrow: effect,
    castFire: effect,
    blink: effect,
    leaveSpoils: effect,
  },
  delays: { appearTicks: 36, reelTicks: 16, dazeTicks: 130, dyingTicks: 18 },
});

/** How weapons interrupt whatever a monster does in its own `active` state. */
export const WOUNDS = { struck: 'reeling', stunned: 'dazed', slain: 'dying' } as const;

/** The states round `active`, which are the same for all. */
export const LIFE = {
  appearing: monster.createStateConfig({
    description: 'Appears in a puff of smoke, still harmless.',
    after: { appearTicks: 'active' },
  }),
  reeling: monster.createStateConfig({
    description: 'Knocked back by a blow.',
    entry: emit({ type: 'struck' }),
    after: { reelTicks: 'active' },
  }),
  dazed: monster.createStateConfig({
    description: 'Stunned by the boomerang, and harmless.',
    tags: 'tangible',
    entry: emit({ type: 'dazed' }),
    on: { struck: 'reeling', slain: 'dying' },
    after: { dazeTicks: 'active' },
  }),
  dying: monster.createStateConfig({
    description: 'Vanishes in smoke, and may drop a heart or a gem.',
    entry: emit({ type: 'slain' }),
    after: { dyingTicks: { target: 'gone', actions: 'leaveSpoils' } },
  }),
  gone: { description: 'Removed from the area.', type: 'final' },
} as const;

/** The life of a monster so frail that any blow is its last. */
export const FRAIL_LIFE = { appearing: LIFE.appearing, dying: LIFE.dying, gone: LIFE.gone };
