import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export type MonsterEvent =
  'sawHero' | 'bumped' | 'cameHome' | 'struck' | 'wounded' | 'stunned' | 'outwitted' | 'slain';

export type MonsterTag =
  /** Touching it hurts. */
  | 'harmful'
  /** Weapons hit it instead of passing through. */
  | 'tangible'
  /** Weapons glance off its front, or off all of it. */
  | 'shielded'
  | 'armoured'
  /** The one item that it fears would work now. That item sends it `outwitted`. */
  | 'vulnerable'
  /** It is about to attack, and shows it. */
  | 'telling'
  /** How one that teleports is drawn as it goes and comes. */
  | 'invisible'
  | 'faint';

/** The setup that every common monster's chart shares. */
export const monster = setup({
  types: { events: {} as { type: MonsterEvent }, tags: {} as MonsterTag },
  actions: {
    faceHero: effect,
    aimAtHero: effect,
    wander: effect,
    veer: effect,
    shootArrow: effect,
    castFire: effect,
    throwFeather: effect,
    blink: effect,
    dropLoot: effect,
  },
  delays: { appearTicks: 36, reelTicks: 16, dazeTicks: 130, exposedTicks: 260, dyingTicks: 18 },
});

/** How weapons interrupt whatever a monster does in its own `active` state. */
export const WOUNDS = { struck: 'reeling', stunned: 'dazed', slain: 'dying' } as const;

/** The states beside `active`, which are the same for every common monster. */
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
    after: { dyingTicks: { target: 'gone', actions: 'dropLoot' } },
  }),
  gone: { description: 'Removed from the area.', type: 'final' },
} as const;

/** The same, for a monster that any blow kills. */
export const FRAIL_LIFE = { appearing: LIFE.appearing, dying: LIFE.dying, gone: LIFE.gone };

/** The states beside `active`, for a monster that is harmed only after its item has worked. */
export const GUARDED_LIFE = {
  ...FRAIL_LIFE,
  exposed: monster.createStateConfig({
    description: 'Its item has worked. For a while any weapon harms it.',
    entry: emit({ type: 'dazed' }),
    initial: 'helpless',
    on: { slain: 'dying' },
    after: { exposedTicks: 'active' },
    states: {
      helpless: { description: 'Open to a blow.', tags: 'tangible', on: { struck: 'reeling' } },
      reeling: {
        description: 'Knocked back by a blow.',
        entry: emit({ type: 'struck' }),
        after: { reelTicks: 'helpless' },
      },
    },
  }),
} as const;
