import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

type InvaderEvent = 'appeared' | 'shot' | 'sentDown' | 'passedGround' | 'reachedSlot' | 'crashed';

/** A `solid` invader stops shots. One that is `inRank` stands in its slot, and may drop bombs. */
const invader = setup({
  types: { events: {} as { type: InvaderEvent }, tags: {} as 'solid' | 'inRank' },
  actions: { score: effect, scoreDouble: effect, explode: effect, reenter: effect },
});

const shotDown = { target: 'dead', actions: 'score' } as const;
const dead = invader.createStateConfig({
  description: 'Explodes, and is removed.',
  type: 'final',
  entry: ['explode', emit({ type: 'killed' })],
});

export const invaderChart = invader.createMachine({
  id: 'invader',
  description: 'A plain invader. One hit kills it.',
  initial: 'hidden',
  states: {
    hidden: { description: 'Has not appeared yet.', on: { appeared: 'marching' } },
    marching: {
      description: 'Marches in the formation.',
      tags: ['solid', 'inRank'],
      on: { shot: shotDown },
    },
    dead,
  },
});

export const armouredChart = invader.createMachine({
  id: 'armoured',
  description: 'An invader that takes two hits.',
  initial: 'hidden',
  states: {
    hidden: { description: 'Has not appeared yet.', on: { appeared: 'shelled' } },
    shelled: {
      description: 'Marches in its shell.',
      tags: ['solid', 'inRank'],
      on: { shot: { target: 'cracked', actions: emit({ type: 'cracked' }) } },
    },
    cracked: {
      description: 'Has lost its shell. The next hit kills it.',
      tags: ['solid', 'inRank'],
      on: { shot: shotDown },
    },
    dead,
  },
});

export const phantomChart = invader.createMachine({
  id: 'phantom',
  description: 'An invader that fades out of reach and back.',
  initial: 'hidden',
  states: {
    hidden: { description: 'Has not appeared yet.', on: { appeared: 'marching' } },
    marching: {
      description: 'Marches in the formation.',
      tags: ['solid', 'inRank'],
      on: { shot: shotDown },
      after: { 130: 'fading' },
    },
    fading: {
      description: 'About to fade, but can still be hit.',
      tags: ['solid', 'inRank'],
      on: { shot: shotDown },
      after: { 30: 'faded' },
    },
    faded: {
      description: 'Shots pass through it, and it drops no bombs.',
      tags: 'inRank',
      after: { 100: 'marching' },
    },
    dead,
  },
});

export const diverChart = invader.createMachine({
  id: 'diver',
  description: 'An invader that dives at the cannon.',
  initial: 'hidden',
  states: {
    hidden: { description: 'Has not appeared yet.', on: { appeared: 'marching' } },
    marching: {
      description: 'Marches in the formation.',
      tags: ['solid', 'inRank'],
      on: { shot: shotDown, sentDown: 'shuddering' },
    },
    shuddering: {
      description: 'About to dive.',
      tags: ['solid', 'inRank'],
      entry: emit({ type: 'dived' }),
      on: { shot: shotDown },
      after: { 40: 'diving' },
    },
    diving: {
      description: 'Dives at the cannon, and is worth double.',
      tags: 'solid',
      on: {
        shot: { target: 'dead', actions: 'scoreDouble' },
        crashed: 'dead',
        passedGround: 'returning',
      },
    },
    returning: {
      description: 'Comes back to its place from above.',
      tags: 'solid',
      entry: 'reenter',
      on: { shot: shotDown, reachedSlot: 'marching' },
    },
    dead,
  },
});
