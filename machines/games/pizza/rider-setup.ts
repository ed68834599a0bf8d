import { and, assign, not, setup, stateIn } from 'xstate';
import { effect } from '@/machines/effect';

export const FULL_HEARTS = 3;
const MOST_LIVES = 9;

type RiderEvent =
  | 'setOff'
  | 'stopped'
  | 'jumpPressed'
  | 'jumpReleased'
  | 'jumpSpent'
  | 'attackPressed'
  | 'attackSpent'
  | 'dashPressed'
  | 'dashSpent'
  | 'refreshed'
  | 'reachedWall'
  | 'leftWall'
  | 'lostWall'
  | 'gripped'
  | 'letGo'
  | 'leftGround'
  | 'peaked'
  | 'landed'
  | 'bounced'
  | 'sprung'
  | 'rang'
  | 'hit'
  | 'burned'
  | 'sank'
  | 'wipedOut'
  | 'shaken'
  | 'fell'
  | 'gaveUp'
  | 'ate'
  | 'earnedLife'
  | 'arrived'
  | 'delivered';

interface RiderContext {
  readonly hearts: number;
  readonly lives: number;
  readonly isInCampaign: boolean;
  /**
   * True from the start of a dash until its `dashSpent` is handled. XState takes `always` transitions
   * before raised events, so without it a dash and a jump would each start the other for ever.
   */
  readonly isDashStarting: boolean;
}

/** The events, actions, guards and timers that the parts of the rider's chart share. */
export const riderSetup = setup({
  types: {
    context: {} as RiderContext,
    input: {} as { isInCampaign: boolean },
    events: {} as { type: RiderEvent },
  },
  actions: {
    leap: effect,
    longJump: effect,
    kickOff: effect,
    startDash: effect,
    endDash: effect,
    lift: effect,
    rebound: effect,
    fling: effect,
    recoil: effect,
    touchDown: effect,
    startSwing: effect,
    regainFooting: effect,
    respawn: effect,
    win: effect,
    lose: effect,
    markDashStarting: assign({ isDashStarting: true }),
    markDashStarted: assign({ isDashStarting: false }),
    loseHeart: assign({ hearts: ({ context }) => context.hearts - 1 }),
    gainHeart: assign({ hearts: ({ context }) => Math.min(context.hearts + 1, FULL_HEARTS) }),
    refillHearts: assign({ hearts: FULL_HEARTS }),
    loseLife: assign({ hearts: 0, lives: ({ context }) => context.lives - 1 }),
    gainLife: assign({ lives: ({ context }) => Math.min(context.lives + 1, MOST_LIVES) }),
  },
  guards: {
    wantsToJump: stateIn({ jumpButton: 'jumpBuffered' }),
    wantsToSwing: stateIn({ attackButton: 'attackBuffered' }),
    wantsToKick: and([stateIn({ jumpButton: 'jumpBuffered' }), not(stateIn({ wall: 'noWall' }))]),
    wantsToDash: and([
      stateIn({ dashButton: 'dashBuffered' }),
      stateIn({ dash: 'charged' }),
      ({ context }) => !context.isDashStarting,
    ]),
    isDashing: stateIn('#dashing'),
    isSkimming: stateIn('#skimming'),
    isInCampaign: ({ context }) => context.isInCampaign,
    inControl: stateIn({ body: { alive: 'steering' } }),
    exposed: stateIn({ safety: 'exposed' }),
    onLastHeart: ({ context }) => context.hearts === 1,
    hasLives: ({ context }) => context.lives > 0,
  },
  delays: {
    coyoteTicks: 6,
    bufferTicks: 5,
    shortestJumpTicks: 1,
    shortestBounceTicks: 7,
    kickTicks: 9,
    dashTicks: 10,
    /** From one dash along the ground to the next. */
    dashRestTicks: 20,
    rechargeTicks: 8,
    swingTicks: 12,
    reswingTicks: 6,
    knockbackTicks: 16,
    scorchTicks: 36,
    safetyTicks: 90,
    dyingTicks: 70,
    wipeOutTicks: 14,
  },
});
