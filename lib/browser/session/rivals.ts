/** Finding the finished runs that a play page's address asks to race. Only such a page loads this. */

import type { BoardEntry, PostedRun } from '@/lib/api/boards';
import { GHOSTS } from '@/lib/api/routes';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseInputs } from '@/lib/engine/input';
import type { Meter } from '@/lib/engine/meter';
import type { Figures } from '@/lib/engine/ranking';
import type { Replay } from '@/lib/engine/replay';
import { underRules } from '@/lib/engine/versions';
import { loadMeter } from '@/lib/games/meters';
import { GhostRun, ghostsOf, type Ghost } from '@/lib/play/ghost';
import type { Ghosts } from '@/lib/play/run-store';
import type { OpenLevel } from '../levels/open-level';
import { fetchReplay } from '../network/api';
import { fetchFairBoard, fetchRunSummary } from '../network/rivals';
import { LevelHistory } from '../saves/level-history';
import { LocalBoard } from '../saves/local-board';

/** A finished run to race. */
export interface Rival extends Figures {
  /** As it stands in a sentence, such as "your best" or "Ada". */
  readonly name: string;
  /** Absent while its replay is sealed, when only its result can be raced. */
  readonly ghost?: Ghost;
}

/** The rivals of one run. */
export interface Lineup {
  readonly rivals: readonly Rival[];
  /** Of the rivals that have a ghost. */
  readonly runs: readonly GhostRun[];
  readonly ghosts: Ghosts;
  readonly meter: Meter;
}

/** Asked at each restart, since the device's best may have changed. It has none for another course. */
export type LineupSource = (course: Course) => Lineup | undefined;

/** The most rivals that one run is raced against. */
const MOST_RIVALS = 8;
/** How many of those are the players just above, which leaves room for one's best and the record. */
const RIVALS_ABOVE = MOST_RIVALS - 2;

class RivalFinder {
  constructor(
    private readonly game: Game,
    private readonly level: OpenLevel,
  ) {}

  /** The hosted runs that a word or an id stands for. */
  async hostedRuns(ghost: string): Promise<readonly PostedRun[]> {
    const board = (near: boolean): ReturnType<typeof fetchFairBoard> =>
      fetchFairBoard(this.game.about.id, this.level.listing.id, near);
    if (ghost !== GHOSTS.record && ghost !== GHOSTS.above) return [await fetchRunSummary(ghost)];
    const { entries, own } = await board(ghost === GHOSTS.above);
    if (entries.length === 0) throw new Error('Nobody holds the record yet');
    if (ghost === GHOSTS.record) return entries.slice(0, 1);
    // A player who has no row yet comes after all those on the page.
    const isAbove = ({ rank }: BoardEntry): boolean => rank < (own[0]?.rank ?? Infinity);
    return entries.filter(isAbove).slice(-RIVALS_ABOVE);
  }

  async hosted(run: PostedRun): Promise<Rival> {
    const name = run.player ?? `${run.name} (guest)`;
    return this.rivalOf(name, run.name, run, run.sealed ? undefined : await fetchReplay(run.id));
  }

  /** Undefined unless the word or id stands for a run on this device. */
  local(ghost: string): (() => Rival[]) | undefined {
    const [gameId, { listing }] = [this.game.about.id, this.level];
    if (ghost === GHOSTS.best) {
      const board = new LocalBoard(gameId, listing);
      return () =>
        board.runs
          .read()
          .slice(0, 1)
          .map((run) => this.rivalOf('your best', 'Your best', run, board.replayOf(run)));
    }
    const own = new LevelHistory(gameId, listing).findRun(ghost);
    const rival =
      own && this.rivalOf('your earlier run', 'Your run', own.run, own.board.replayOf(own.run));
    return rival && (() => [rival]);
  }

  private rivalOf(name: string, label: string, run: Figures, replay?: Replay): Rival {
    const { game, level } = this;
    if (replay && replay.levelHash !== level.course.hash) {
      throw new Error('That run is of another level, or of another version of this one');
    }
    const ghost = replay && {
      label,
      course: underRules(game, level.course, replay.rules),
      holds: parseInputs(replay.inputs, game.buttons),
      invincible: replay.assist?.invincible,
    };
    return { name, score: run.score, ticks: run.ticks, jumps: run.jumps, ghost };
  }
}

export async function findRivals(
  game: Game,
  level: OpenLevel,
  ghosts: readonly string[],
): Promise<LineupSource> {
  const wanted = [...new Set(ghosts)];
  if (wanted.length > MOST_RIVALS) throw new Error(`A race has at most ${MOST_RIVALS} ghosts`);
  const finder = new RivalFinder(game, level);
  const locals = wanted.map((ghost) => finder.local(ghost));
  const asked = wanted.filter((_, place) => !locals[place]);
  const found = (await Promise.all(asked.map((ghost) => finder.hostedRuns(ghost)))).flat();
  // The record may be one of those just above, or be the player's own best.
  const hasBest = wanted.includes(GHOSTS.best) && finder.local(GHOSTS.best)?.().length === 1;
  const distinct = [...new Map(found.map((run) => [run.id, run])).values()]
    .filter(({ id, mine }) => !(mine && hasBest) || asked.includes(id))
    .slice(0, MOST_RIVALS - (wanted.length - asked.length));
  const hosted = await Promise.all(distinct.map((run) => finder.hosted(run)));
  const meter = await loadMeter(game, level.course);

  return (course) => {
    const rivals = [...locals.flatMap((local) => local?.() ?? []), ...hosted];
    if (course.hash !== level.course.hash || rivals.length === 0) return undefined;
    const runs = rivals.flatMap(({ ghost }) => (ghost ? new GhostRun(game, ghost) : []));
    return { rivals, runs, ghosts: ghostsOf(game, runs), meter };
  };
}
