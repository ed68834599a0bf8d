/** Searches and random tests run small, except in `npm run test:release`. */
export const fullSize = process.env.STATECADE_FULL_SIZE === '1';

/** Leaves a browser test to `npm run test:slow`. A Vitest file has `@module-tag` and that word instead. */
export const SLOW = { tag: '@slow' };

/** Leaves a browser test to `npm run test:release`, which keeps CI within its time limit. */
export const RELEASE_ONLY = { tag: '@release' };

/** For a long browser test of each game: `npm test` runs it on the first. */
export const firstOrSlow = (place: number) => (place === 0 ? {} : SLOW);

/** For a very long one: `npm run test:slow` runs it on the first. */
export const slowOrRelease = (place: number) => (place === 0 ? SLOW : RELEASE_ONLY);
