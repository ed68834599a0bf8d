import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { HazardEvent, HazardTag } from './enemy';

const shot = setup({
  types: { events: {} as { type: HazardEvent }, tags: {} as HazardTag },
  actions: { sendBack: effect },
});

const burst = shot.createStateConfig({
  description: 'Has burst, and is removed.',
  type: 'final',
  entry: emit({ type: 'burst' }),
});

export const missileChart = shot.createMachine({
  id: 'missile',
  description: 'A bone or a fireball.',
  initial: 'flying',
  on: { blocked: '.gone' },
  states: {
    flying: {
      description: 'Hurts to touch. The bag sends it back.',
      tags: 'harmful',
      on: { struck: 'returned' },
      after: { 300: 'gone' },
    },
    returned: {
      description: 'Batted back, so it hits enemies instead.',
      entry: ['sendBack', emit({ type: 'batted' })],
      after: { 120: 'gone' },
    },
    gone: burst,
  },
});

export const waveChart = shot.createMachine({
  id: 'wave',
  description: 'The king’s shock wave, or a wheel from the Slicer.',
  initial: 'flying',
  states: {
    flying: {
      description: 'Runs along the floor. Jump over it.',
      tags: 'harmful',
      on: { blocked: 'gone' },
      after: { 300: 'gone' },
    },
    gone: burst,
  },
});

export const emberChart = shot.createMachine({
  id: 'ember',
  description: 'Fire or ice that drops from the ceiling.',
  initial: 'warning',
  on: { blocked: '.gone' },
  states: {
    warning: { description: 'Gathers on the ceiling, still harmless.', after: { 45: 'flying' } },
    flying: { description: 'Falls, and hurts to touch.', tags: 'harmful', after: { 300: 'gone' } },
    gone: burst,
  },
});

export const tideChart = shot.createMachine({
  id: 'tide',
  description: 'One tile of the flood that Captain Claw calls up.',
  initial: 'warning',
  on: { blocked: '.gone' },
  states: {
    warning: { description: 'Bubbles on the floor, still harmless.', after: { 66: 'high' } },
    high: { description: 'Hurts to touch.', tags: 'harmful', after: { 60: 'gone' } },
    gone: { description: 'Has drained away, and is removed.', type: 'final' },
  },
});
