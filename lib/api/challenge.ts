import { MASK } from './boards';

/** What a challenge asks, such as "Beat Maya’s 0:11.48". `result` is as a board shows it. */
export const describeChallenge = (name: string, result: string): string =>
  name === MASK ? `Beat ${result}` : `Beat ${name}’s ${result}`;
