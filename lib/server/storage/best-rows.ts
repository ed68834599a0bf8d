/** Which of one owner's runs stand in which of a board's rankings. */

import { DAY_MS, now } from '../clock';
import { ownerOf } from './authors';
import type { RunFacts } from './runs';
import type { BestRow, Position, RankingKey } from './schema';
import { fold } from './search';

/** The `week` of a ranking of every run. */
export const ALL_TIME = 0;

/** How many of a device's guests stand in a fair view. */
const GUEST_ROWS = 5;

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

export const cupView = (cupId: string): RankingKey['view'] => `cup:${cupId}`;

/** `runs` are in order. */
const fairOf = (runs: readonly RunFacts[]): RunFacts[] =>
  firstOfEach(runs.filter(({ flag }) => flag === null)).slice(0, GUEST_ROWS);

function rowOf(run: RunFacts, view: RankingKey['view'], week: number, isOutdone = false): BestRow {
  const { game, level, level_hash, rules } = run;
  const player = { owner: ownerOf(run), guest: guestOf(run), words: fold(run.name) };
  return {
    game,
    level,
    level_hash,
    rules,
    view,
    week,
    ...player,
    ...positionOf(run),
    outdone: isOutdone ? 1 : 0,
  };
}

function rowsOfWeek(runs: readonly RunFacts[], week: number): BestRow[] {
  const [all, fair] = [firstOfEach(runs), fairOf(runs)];
  const claimed = fair.filter(({ player_id }) => player_id !== null);
  return [
    ...all.map((run) => rowOf(run, 'all', week)),
    ...fair.map((run) => rowOf(run, 'fair', week, !all.includes(run))),
    ...claimed.map((run) => rowOf(run, 'claimed', week, !all.includes(run))),
  ];
}

function rowsOfCups(runs: readonly RunFacts[]): BestRow[] {
  return [...new Set(runs.flatMap(({ cup_id }) => cup_id ?? []))].flatMap((cup) => {
    const counting = runs.filter(({ cup_id, counts }) => cup_id === cup && counts);
    return fairOf(counting).map((run) => rowOf(run, cupView(cup), ALL_TIME));
  });
}

/** `runs` are one owner's, on one board. Only the present week is ranked. */
export function bestRowsOf(runs: readonly RunFacts[]): BestRow[] {
  const week = weekOf(now());
  const ordered = runs.toSorted(inOrder);
  const recent = ordered.filter(({ created_at }) => weekOf(created_at) === week);
  return [...rowsOfWeek(ordered, ALL_TIME), ...rowsOfWeek(recent, week), ...rowsOfCups(ordered)];
}
