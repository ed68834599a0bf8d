/** Slow checks run small in `npm test`, and at full size in `npm run test:release`. */
export const fullSize = process.env.STATECADE_FULL_SIZE === '1';

/** Leaves a browser test to `npm run test:release`, which keeps CI within its time limit. */
export const RELEASE_ONLY = { tag: '@release' };

/** For a slow browser test of each game: `npm test` runs it on the first. */
export const firstOrRelease = (place: number) => (place === 0 ? {} : RELEASE_ONLY);
