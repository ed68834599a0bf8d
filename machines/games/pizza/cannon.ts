import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { HazardEvent, HazardTag } from './enemy';

export const cannonChart = setup({
  types: {
    context: {} as { lateTicks: number },
    input: {} as { lateTicks: number },
    tags: {} as 'floor',
  },
  actions: { fire: effect },
  delays: { lateTicks: ({ context }) => context.lateTicks },
}).createMachine({
  id: 'cannon',
  description: 'Fires a ball every second and a half. The rider can stand on it.',
  context: ({ input }) => input,
  tags: 'floor',
  initial: 'cold',
  states: {
    cold: {
      description: 'Waits out the delay that its map gives it.',
      after: { lateTicks: 'fizzing' },
    },
    fizzing: { description: 'Its fuse burns.', after: { 30: 'firing' } },
    firing: {
      description: 'Fires, if the rider is near.',
      entry: 'fire',
      after: { 12: 'loading' },
    },
    loading: { description: 'Rests between shots.', after: { 48: 'fizzing' } },
  },
});

export const ballChart = setup({
  types: { events: {} as { type: HazardEvent }, tags: {} as HazardTag },
}).createMachine({
  id: 'ball',
  description: 'A cannonball, which is also a step to bounce on.',
  initial: 'flying',
  states: {
    flying: {
      description: 'Flies level, and hurts to touch.',
      tags: 'harmful',
      after: { 360: 'dropping' },
      on: {
        stomped: { target: 'dropping', actions: emit({ type: 'stomped' }) },
        struck: { target: 'dropping', actions: emit({ type: 'batted' }) },
        blocked: { target: 'gone', actions: emit({ type: 'burst' }) },
      },
    },
    dropping: { description: 'Falls, harmless.', after: { 40: 'gone' }, on: { blocked: 'gone' } },
    gone: { description: 'Removed from the map.', type: 'final' },
  },
});
