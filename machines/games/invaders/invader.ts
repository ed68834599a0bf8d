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
  type: 'final',
  entry: ['explode', emit({ type: 'killed' })],
});

export const invaderChart = invader.createMachine({
  id: 'invader',
  initial: 'hidden',
  states: {
    hidden: { on: { appeared: 'marching' } },
    marching: { tags: ['solid', 'inRank'], on: { shot: shotDown } },
    dead,
  },
});

/** The first hit only knocks its shell off. */
export const armouredChart = invader.createMachine({
  id: 'armoured',
  initial: 'hidden',
  states: {
    hidden: { on: { appeared: 'shelled' } },
    shelled: {
      tags: ['solid', 'inRank'],
      on: { shot: { target: 'cracked', actions: emit({ type: 'cracked' }) } },
    },
    cracked: { tags: ['solid', 'inRank'], on: { shot: shotDown } },
    dead,
  },
});

/** Fades out of reach and back. Shots pass through it while it is faded, and it drops no bombs. */
export const phantomChart = invader.createMachine({
  id: 'phantom',
  initial: 'hidden',
  states: {
    hidden: { on: { appeared: 'marching' } },
    marching: { tags: ['solid', 'inRank'], on: { shot: shotDown }, after: { 130: 'fading' } },
    fading: { tags: ['solid', 'inRank'], on: { shot: shotDown }, after: { 30: 'faded' } },
    faded: { tags: 'inRank', after: { 100: 'marching' } },
    dead,
  },
});

/** Shudders, swoops at the cannon, and comes back from above. It is worth double in its dive. */
export const diverChart = invader.createMachine({
  id: 'diver',
  initial: 'hidden',
  states: {
    hidden: { on: { appeared: 'marching' } },
    marching: { tags: ['solid', 'inRank'], on: { shot: shotDown, sentDown: 'shuddering' } },
    shuddering: {
      tags: ['solid', 'inRank'],
      entry: emit({ type: 'dived' }),
      on: { shot: shotDown },
      after: { 40: 'diving' },
    },
    diving: {
      tags: 'solid',
      on: {
        shot: { target: 'dead', actions: 'scoreDouble' },
        crashed: 'dead',
        passedGround: 'returning',
      },
    },
    returning: { tags: 'solid', entry: 'reenter', on: { shot: shotDown, reachedSlot: 'marching' } },
    dead,
  },
});
