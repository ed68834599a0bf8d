/** Which of one owner's runs stand in which of a board's rankings. */

import { ownerOf } from './authors';
import type { RunFacts } from './runs';
import type { BestRow, Position, RankingKey } from './schema';
import { fold } from './search';

/** The `week` of a ranking of every run. */
export const ALL_TIME = 0;

/** How many of a device's guests stand in a fair view. */
export const GUEST_ROWS = 5;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Weeks begin on Monday, in UTC. 1970 began on a Thursday. */
export const weekOf = (time: number): number => Math.floor((time / DAY_MS + 3) / 7);

export const positionOf = ({ standing, ticks, id }: RunFacts): Position => ({
  standing,
  ticks,
  run_id: id,
});

export const inOrder = (a: RunFacts, b: RunFacts): number =>
  a.standing - b.standing || a.ticks - b.ticks || Number(a.id > b.id) - Number(a.id < b.id);

export const guestOf = ({ player_id, name }: RunFacts): string => (player_id === null ? name : '');

/** The first run under each name. */
function firstOfEach(runs: readonly RunFacts[]): RunFacts[] {
  const names = new Set<string>();
  return runs.filter((run) => !names.has(guestOf(run)) && names.add(guestOf(run)));
}

function rowsOfWeek(runs: readonly RunFacts[], week: number): BestRow[] {
  const all = firstOfEach(runs);
  const fair = firstOfEach(runs.filter(({ flag }) => flag === null)).slice(0, GUEST_ROWS);
  const claimed = fair.filter(({ player_id }) => player_id !== null);
  const rows = (view: RankingKey['view'], bests: RunFacts[]): BestRow[] =>
    bests.map((run) => ({
      ...{ game: run.game, level: run.level, level_hash: run.level_hash, rules: run.rules },
      ...{ view, week, owner: ownerOf(run), guest: guestOf(run), words: fold(run.name) },
      ...positionOf(run),
      outdone: view === 'all' || all.includes(run) ? 0 : 1,
    }));
  return [...rows('all', all), ...rows('fair', fair), ...rows('claimed', claimed)];
}

/** `runs` are one owner's, on one board. Only the present week is ranked. */
export function bestRowsOf(runs: readonly RunFacts[]): BestRow[] {
  const week = weekOf(Date.now());
  const ordered = runs.toSorted(inOrder);
  const recent = ordered.filter(({ created_at }) => weekOf(created_at) === week);
  return [...rowsOfWeek(ordered, ALL_TIME), ...rowsOfWeek(recent, week)];
}
