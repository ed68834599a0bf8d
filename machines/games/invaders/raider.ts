import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

type RaiderEvent =
  | 'launched'
  | 'pathEnded'
  | 'leftField'
  | 'reachedSlot'
  | 'warned'
  | 'regrouped'
  | 'sentDown'
  | 'passedGround'
  | 'crashed'
  /** By the cannon's plain shot. */
  | 'shot'
  /** By a weapon. */
  | 'blasted';

export const GUISE_TICKS = 150;

/** A `solid` raider stops shots, and one that is `swooping` is worth double. */
const raider = setup({
  types: { events: {} as { type: RaiderEvent }, tags: {} as 'solid' | 'inRank' | 'swooping' },
  actions: { explode: effect, reenter: effect },
});

const OPEN = { shot: '#dead', blasted: '#dead' } as const;
const SHIELDED = { blasted: '#dead' } as const;

/** How every raider flies. `atRest` is what kills it when it is not swooping. */
const flight = (atRest: typeof OPEN | typeof SHIELDED) =>
  ({
    description: 'Where it is flying.',
    initial: 'waiting',
    states: {
      waiting: { description: 'Waits its turn, off the field.', on: { launched: 'entering' } },
      entering: {
        description: 'Flies in with its squad, and is worth double.',
        tags: ['solid', 'swooping'] as ('solid' | 'swooping')[],
        on: { ...OPEN, pathEnded: 'joining', leftField: '#escaped' },
      },
      joining: {
        description: 'Flies to its place in the formation.',
        tags: 'solid',
        on: { ...atRest, reachedSlot: 'ranked' },
      },
      ranked: {
        description: 'Sways with the formation, and may drop bombs.',
        tags: ['solid', 'inRank'] as ('solid' | 'inRank')[],
        on: { ...atRest, sentDown: 'shuddering', warned: 'stirring', regrouped: 'joining' },
      },
      stirring: {
        description: 'The formation is about to re-form.',
        tags: ['solid', 'inRank'] as ('solid' | 'inRank')[],
        on: { ...atRest, regrouped: 'joining' },
      },
      shuddering: {
        description: 'About to dive.',
        tags: ['solid', 'inRank'] as ('solid' | 'inRank')[],
        on: atRest,
        after: { 36: 'diving' },
      },
      diving: {
        description: 'Dives at the cannon, and is worth double.',
        tags: ['solid', 'swooping'] as ('solid' | 'swooping')[],
        on: { ...OPEN, crashed: '#dead', passedGround: { target: 'joining', actions: 'reenter' } },
      },
    },
  }) as const;

const dead = raider.createStateConfig({
  id: 'dead',
  description: 'Explodes, and is removed.',
  type: 'final',
  entry: ['explode', emit({ type: 'killed' })],
});
const escaped = raider.createStateConfig({
  id: 'escaped',
  description: 'Has flown through a bonus round unhurt.',
  type: 'final',
});

export const raiderChart = raider.createMachine({
  id: 'raider',
  description: 'A moth, wasp or beetle. One hit kills it.',
  initial: 'alive',
  states: { alive: flight(OPEN), dead, escaped },
});

export const wardenChart = raider.createMachine({
  id: 'warden',
  description: 'A raider whose shield turns plain shots away, except while it swoops.',
  initial: 'alive',
  states: { alive: flight(SHIELDED), dead, escaped },
});

export const mimicChart = raider.createMachine({
  id: 'mimic',
  description: 'A raider that counts as whichever kind it looks like.',
  initial: 'alive',
  states: {
    alive: {
      description: 'Flies and changes.',
      type: 'parallel',
      states: {
        flight: flight(OPEN),
        guise: {
          description: 'The kind that it counts as.',
          initial: 'moth',
          states: {
            moth: { description: 'Counts as a moth.', after: { [GUISE_TICKS]: 'wasp' } },
            wasp: { description: 'Counts as a wasp.', after: { [GUISE_TICKS]: 'beetle' } },
            beetle: { description: 'Counts as a beetle.', after: { [GUISE_TICKS]: 'moth' } },
          },
        },
      },
    },
    dead,
    escaped,
  },
});
