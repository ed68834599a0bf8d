import { assign, emit, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

/** Goes on after `calm` ticks, or after `enraged` ticks once the ship is. */
const hurried = (target: string, calm: number, enraged: number) =>
  ({ [calm]: target, [enraged]: { guard: 'isEnraged', target } }) as const;

/**
 * Hunts the cannon from above the horde. Once over it, it stops, shows where it is aiming, and
 * burns a beam to the ground. Then it hangs still, which is the time to hit it. It is `shielded`
 * until the horde is gone, and with half its hull gone it is `enraged`, and faster.
 */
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
  context: ({ input }) => ({ hull: input.hull, fullHull: input.hull }),
  initial: 'fighting',
  states: {
    fighting: {
      type: 'parallel',
      states: {
        attack: {
          initial: 'cruising',
          states: {
            cruising: { tags: 'moving', after: hurried('hunting', 150, 70) },
            hunting: { tags: 'moving', on: { linedUp: 'aiming' } },
            aiming: { entry: emit({ type: 'aimed' }), after: hurried('beaming', 64, 48) },
            beaming: { entry: emit({ type: 'beamed' }), after: { 36: 'cooling' } },
            cooling: { after: hurried('cruising', 110, 70) },
          },
        },
        armour: {
          initial: 'shielded',
          states: {
            shielded: { on: { lostEscort: 'exposed' } },
            exposed: {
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
      entry: ['dent', 'scoreKill', 'veer', emit({ type: 'wrecked' })],
      on: { reachedGround: 'dead' },
      initial: 'burning',
      states: {
        burning: {
          entry: ['burst', emit({ type: 'burst' })],
          after: { 22: { target: 'burning', reenter: true } },
        },
      },
    },
    dead: { type: 'final', entry: emit({ type: 'crashed' }) },
  },
});
