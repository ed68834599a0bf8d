/** The classic rules play whole steps at the pace of the 1983 game, spread over the 60 ticks of a second. */
export const STEPS_PER_SECOND = 23;

/**
 * A delay of some steps, in ticks. It is rounded down, so a timer that is set and checked only on the
 * ticks that play a step fires after exactly that many steps.
 */
export const steps = (count: number): number => Math.floor((count * 60) / STEPS_PER_SECOND);
