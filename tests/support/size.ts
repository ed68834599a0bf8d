/** Slow checks run small in `npm test`, and at full size in `npm run test:release`. */
export const fullSize = process.env.STATECADE_FULL_SIZE === '1';
