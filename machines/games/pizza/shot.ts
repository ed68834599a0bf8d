import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

const shot = setup({
  types: { events: {} as { type: Contact | 'blocked' }, tags: {} as 'harmful' },
  actions: { sendBack: effect },
});

const burst = shot.createStateConfig({ type: 'final', entry: emit({ type: 'burst' }) });

/** A bone or a fireball. The bag sends it back, and then it hits enemies instead. */
export const missileChart = shot.createMachine({
  id: 'missile',
  initial: 'flying',
  on: { blocked: '.gone' },
  states: {
    flying: { tags: 'harmful', on: { struck: 'returned' }, after: { 300: 'gone' } },
    returned: { entry: ['sendBack', emit({ type: 'batted' })], after: { 120: 'gone' } },
    gone: burst,
  },
});

/** The shock of the king's landing, which runs along the floor. Jump it. */
export const waveChart = shot.createMachine({
  id: 'wave',
  initial: 'flying',
  states: {
    flying: { tags: 'harmful', on: { blocked: 'gone' }, after: { 300: 'gone' } },
    gone: burst,
  },
});

/** Fire that gathers on the ceiling, in plain sight, and then drops. */
export const emberChart = shot.createMachine({
  id: 'ember',
  initial: 'warning',
  on: { blocked: '.gone' },
  states: {
    warning: { after: { 45: 'flying' } },
    flying: { tags: 'harmful', after: { 300: 'gone' } },
    gone: burst,
  },
});
