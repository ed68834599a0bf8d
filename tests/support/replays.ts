import { readFileSync } from 'node:fs';

export const solution = (game: string, level: string) =>
  JSON.parse(readFileSync(`public/levels/${game}/${level}.replay.json`, 'utf8'));

/** Nothing moves in this level until the player does. */
export const BOARD = '/api/scores/windows/01-hello-world';

/** A win on `BOARD` that is `wait` ticks slower than the stored one. */
export function winAfter(wait: number) {
  const replay = solution('windows', '01-hello-world');
  return { ...replay, inputs: `idle*${wait + 1} ${replay.inputs}` };
}
