import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/**
 * Hunts the cannon from above the horde. Once over it, it stops, shows where it is aiming, and
 * burns a beam to the ground. Then it hangs still, which is the time to hit it. With half its hull
 * gone it is `enraged`, and does all this faster.
 */
export const mothershipChart = setup({
  types: {
    context: {} as { hull: number; fullHull: number },
    input: {} as { hull: number },
    events: {} as { type: 'linedUp' | 'shot' },
    tags: {} as 'solid',
  },
  actions: {
    scoreHit: effect,
    scoreKill: effect,
    dent: assign({ hull: ({ context }) => context.hull - 1 }),
  },
  guards: { lastPlate: ({ context }) => context.hull === 1 },
  delays: {
    cruiseTicks: ({ context }) => (isEnraged(context) ? 70 : 150),
    aimTicks: ({ context }) => (isEnraged(context) ? 48 : 64),
    beamTicks: 36,
    coolTicks: ({ context }) => (isEnraged(context) ? 70 : 110),
    dyingTicks: 100,
  },
}).createMachine({
  id: 'mothership',
  context: ({ input }) => ({ hull: input.hull, fullHull: input.hull }),
  initial: 'fighting',
  states: {
    fighting: {
      tags: 'solid',
      initial: 'cruising',
      on: {
        shot: [
          { guard: 'lastPlate', target: 'dying', actions: 'dent' },
          { actions: ['dent', 'scoreHit', emit({ type: 'dented' })] },
        ],
      },
      states: {
        cruising: { after: { cruiseTicks: 'hunting' } },
        hunting: { on: { linedUp: 'aiming' } },
        aiming: { entry: emit({ type: 'aimed' }), after: { aimTicks: 'beaming' } },
        beaming: { entry: emit({ type: 'beamed' }), after: { beamTicks: 'cooling' } },
        cooling: { after: { coolTicks: 'cruising' } },
      },
    },
    dying: { entry: ['scoreKill', emit({ type: 'wrecked' })], after: { dyingTicks: 'dead' } },
    dead: { type: 'final' },
  },
});

export function isEnraged({ hull, fullHull }: { hull: number; fullHull: number }): boolean {
  return hull * 2 <= fullHull;
}
