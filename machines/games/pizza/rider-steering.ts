import { emit, raise } from 'xstate';
import { riderSetup } from './rider-setup';

const KICK = { guard: 'wantsToKick', target: '#kicking' } as const;

const grounded = riderSetup.createStateConfig({
  id: 'grounded',
  description: 'On a floor.',
  initial: 'standing',
  always: [
    { guard: 'wantsToDash', target: '#skimming' },
    { guard: 'wantsToJump', target: '#jumping' },
  ],
  on: { leftGround: '#coyote' },
  states: {
    standing: {
      id: 'standing',
      description: 'Stands still, or skids to a stop.',
      on: { setOff: 'running' },
    },
    running: { description: 'Runs left or right.', on: { stopped: 'standing' } },
  },
});

const airborne = riderSetup.createStateConfig({
  description: 'In the air.',
  initial: 'falling',
  always: { guard: 'wantsToDash', target: '#streaking' },
  on: { landed: { target: '#grounded', actions: ['touchDown', emit({ type: 'landed' })] } },
  states: {
    coyote: {
      id: 'coyote',
      description: 'Just off an edge. A late jump still counts.',
      always: { guard: 'wantsToJump', target: 'jumping' },
      after: { coyoteTicks: 'falling' },
    },
    jumping: {
      id: 'jumping',
      description: 'Takes off.',
      entry: ['leap', raise({ type: 'jumpSpent' }), emit({ type: 'jumped' })],
      after: { shortestJumpTicks: 'rising' },
    },
    kicking: {
      id: 'kicking',
      description: 'Jumps off a wall, and for a moment cannot steer back.',
      entry: [
        'kickOff',
        raise({ type: 'jumpSpent' }),
        raise({ type: 'lostWall' }),
        emit({ type: 'kicked' }),
      ],
      after: { kickTicks: 'rising' },
    },
    bouncing: {
      description: 'Bounces off an enemy.',
      entry: ['rebound', raise({ type: 'refreshed' })],
      after: { shortestBounceTicks: 'rising' },
    },
    rising: {
      description: 'Rises while jump is held.',
      always: KICK,
      on: { jumpReleased: 'braking', peaked: 'falling' },
    },
    braking: {
      description: 'Jump was let go, so the rise ends early.',
      always: KICK,
      on: { peaked: 'falling' },
    },
    flung: {
      description: 'Thrown by a spring. Letting go of jump changes nothing.',
      entry: ['fling', raise({ type: 'refreshed' })],
      on: { peaked: 'falling' },
    },
    lifted: {
      description: 'Lifted by a hit on a bell or a saw. Letting go of jump changes nothing.',
      entry: 'lift',
      always: KICK,
      on: { peaked: 'falling' },
    },
    falling: {
      id: 'falling',
      description: 'On the way down.',
      always: KICK,
      on: { gripped: 'sliding' },
    },
    sliding: {
      description: 'Presses against a wall, which slows the fall.',
      entry: emit({ type: 'gripped' }),
      always: KICK,
      on: { letGo: 'falling' },
    },
  },
});

const LONG_JUMP = {
  guard: 'wantsToJump',
  target: '#jumping',
  actions: 'longJump',
} as const;

const dashing = riderSetup.createStateConfig({
  id: 'dashing',
  description: 'Shoots straight ahead.',
  initial: 'streaking',
  entry: ['startDash', 'markDashStarting', raise({ type: 'dashSpent' }), emit({ type: 'dashed' })],
  exit: 'endDash',
  after: { dashTicks: [{ guard: 'isSkimming', target: '#grounded' }, { target: '#falling' }] },
  states: {
    skimming: {
      id: 'skimming',
      description: 'Along a floor. A jump now is a long jump.',
      always: LONG_JUMP,
      on: { leftGround: 'overshooting' },
    },
    overshooting: {
      description: 'Just off an edge. A late long jump still counts.',
      always: LONG_JUMP,
      after: { coyoteTicks: 'streaking' },
    },
    streaking: { id: 'streaking', description: 'Through the air, without falling.', always: KICK },
  },
});

/** How the rider moves while in the player's hands. */
export const steering = riderSetup.createStateConfig({
  description: 'Obeys the buttons.',
  initial: 'grounded',
  on: { bounced: '.airborne.bouncing', sprung: '.airborne.flung', rang: '.airborne.lifted' },
  states: { grounded, airborne, dashing },
});
