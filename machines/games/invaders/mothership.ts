import { assign, emit, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

/** A delayed transition: after `calm` ticks, or after `enraged` ticks if the ship is enraged. */
const hurried = (target: string, calm: number, enraged: number) =>
  ({ [calm]: target, [enraged]: { guard: 'isEnraged', target } }) as const;

export const mothershipChart = setup({
  types: {
    context: {} as { hull: number; fullHull: number },
    input: {} as { hull: number },
    events: {} as { type: 'linedUp' | 'shot' | 'lostEscort' | 'reachedGround' },
    tags: {} as 'moving',
  },
  actions: {
    scoreHit: effect,
    scoreKill: effect,
    veer: effect,
    burst: effect,
    dent: assign({ hull: ({ context }) => context.hull - 1 }),
  },
  guards: {
    lastPlate: ({ context }) => context.hull === 1,
    halfway: ({ context }) => (context.hull - 1) * 2 <= context.fullHull,
    isEnraged: stateIn('#enraged'),
  },
}).createMachine({
  id: 'mothership',
  description: 'Hunts the cannon from above the horde.',
  context: ({ input }) => ({ hull: input.hull, fullHull: input.hull }),
  initial: 'fighting',
  states: {
    fighting: {
      description: 'In the air.',
      type: 'parallel',
      states: {
        attack: {
          description: 'Its cycle of attack.',
          initial: 'cruising',
          states: {
            cruising: {
              description: 'Flies to and fro.',
              tags: 'moving',
              after: hurried('hunting', 150, 70),
            },
            hunting: {
              description: 'Moves to above the cannon.',
              tags: 'moving',
              on: { linedUp: 'aiming' },
            },
            aiming: {
              description: 'Stops, and shows where the beam will fall.',
              entry: emit({ type: 'aimed' }),
              after: hurried('beaming', 64, 48),
            },
            beaming: {
              description: 'Burns a beam to the ground.',
              entry: emit({ type: 'beamed' }),
              after: { 36: 'cooling' },
            },
            cooling: {
              description: 'Hangs still, which is the time to hit it.',
              after: hurried('cruising', 110, 70),
            },
          },
        },
        armour: {
          description: 'Whether it can be hurt.',
          initial: 'shielded',
          states: {
            shielded: {
              description: 'Cannot be hurt until the horde is gone.',
              on: { lostEscort: 'exposed' },
            },
            exposed: {
              description: 'Each hit damages its hull.',
              entry: emit({ type: 'exposed' }),
              on: {
                shot: [
                  { guard: 'lastPlate', target: '#mothership.falling' },
                  {
                    guard: 'halfway',
                    target: 'enraged',
                    actions: ['dent', 'scoreHit', emit({ type: 'dented' })],
                  },
                  { actions: ['dent', 'scoreHit', emit({ type: 'dented' })] },
                ],
              },
            },
            enraged: {
              id: 'enraged',
              description: 'Half its hull is gone, and it is faster.',
              entry: emit({ type: 'enraged' }),
              on: {
                shot: [
                  { guard: 'lastPlate', target: '#mothership.falling' },
                  { actions: ['dent', 'scoreHit', emit({ type: 'dented' })] },
                ],
              },
            },
          },
        },
      },
    },
    falling: {
      description: 'Wrecked, it falls away from the cannon.',
      entry: ['dent', 'scoreKill', 'veer', emit({ type: 'wrecked' })],
      on: { reachedGround: 'dead' },
      initial: 'burning',
      states: {
        burning: {
          description: 'Explodes again and again.',
          entry: ['burst', emit({ type: 'burst' })],
          after: { 22: { target: 'burning', reenter: true } },
        },
      },
    },
    dead: { description: 'Has hit the ground.', type: 'final', entry: emit({ type: 'crashed' }) },
  },
});
