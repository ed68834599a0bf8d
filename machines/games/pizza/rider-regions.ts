/** The regions of the rider's chart that run beside the body's. */

import { and, emit, not, raise } from 'xstate';
import { riderSetup } from './rider-setup';

export const bag = riderSetup.createStateConfig({
  description: 'The pizza bag, which is the weapon.',
  initial: 'ready',
  states: {
    ready: {
      description: 'The bag can be swung.',
      always: { guard: and(['wantsToSwing', 'inControl']), target: 'swinging' },
    },
    swinging: {
      description: 'The bag hits what is in front.',
      entry: ['startSwing', raise({ type: 'attackSpent' }), emit({ type: 'swung' })],
      after: { swingTicks: 'returning' },
      on: { shaken: 'returning' },
    },
    returning: {
      description: 'The bag cannot be swung again yet.',
      after: { reswingTicks: 'ready' },
    },
  },
});

export const safety = riderSetup.createStateConfig({
  description: 'Whether enemies can hurt the rider.',
  initial: 'exposed',
  on: { shaken: '.safe' },
  states: {
    exposed: { description: 'Can be hurt.' },
    safe: { description: 'Cannot be hurt for a moment.', after: { safetyTicks: 'exposed' } },
  },
});

export const dash = riderSetup.createStateConfig({
  description: 'Whether the rider can dash.',
  initial: 'charged',
  states: {
    charged: { description: 'A dash is ready.', on: { dashSpent: 'spent' } },
    spent: {
      description: 'A landing, a bounce or a hit with the bag gives it back.',
      initial: 'fresh',
      on: { refreshed: { target: 'charged', actions: emit({ type: 'refreshed' }) } },
      states: {
        fresh: {
          description: 'Only just spent.',
          after: { dashRestTicks: 'stale' },
          on: { landed: { guard: not('isDashing'), target: 'recharging' } },
        },
        recharging: {
          description: 'The rider has landed, and it is on its way back.',
          after: { rechargeTicks: '#rider.dash.charged' },
        },
        stale: { description: 'Comes back on landing.', on: { landed: '#rider.dash.charged' } },
      },
    },
  },
});

export const wall = riderSetup.createStateConfig({
  description: 'Whether there is a wall to jump off.',
  initial: 'noWall',
  states: {
    noWall: { description: 'None is near.', on: { reachedWall: 'atWall' } },
    atWall: { description: 'One is in reach.', on: { leftWall: 'offWall', lostWall: 'noWall' } },
    offWall: {
      description: 'Just left one. A late wall jump still counts.',
      after: { coyoteTicks: 'noWall' },
      on: { reachedWall: 'atWall', lostWall: 'noWall' },
    },
  },
});

export const jumpButton = riderSetup.createStateConfig({
  description: 'Remembers a jump pressed slightly early.',
  initial: 'jumpIdle',
  on: { jumpPressed: '.jumpBuffered', jumpSpent: '.jumpIdle' },
  states: {
    jumpIdle: { description: 'No jump is waiting.' },
    jumpBuffered: {
      description: 'Jumps as soon as possible.',
      after: { bufferTicks: 'jumpIdle' },
    },
  },
});

export const attackButton = riderSetup.createStateConfig({
  description: 'Remembers a swing pressed slightly early.',
  initial: 'attackIdle',
  on: { attackPressed: '.attackBuffered', attackSpent: '.attackIdle' },
  states: {
    attackIdle: { description: 'No swing is waiting.' },
    attackBuffered: {
      description: 'Swings as soon as possible.',
      after: { bufferTicks: 'attackIdle' },
    },
  },
});

export const dashButton = riderSetup.createStateConfig({
  description: 'Remembers a dash pressed slightly early.',
  initial: 'dashIdle',
  on: {
    dashPressed: '.dashBuffered',
    dashSpent: { target: '.dashIdle', actions: 'markDashStarted' },
  },
  states: {
    dashIdle: { description: 'No dash is waiting.' },
    dashBuffered: {
      description: 'Dashes as soon as possible.',
      after: { bufferTicks: 'dashIdle' },
    },
  },
});
