import type { Game } from '@/lib/engine/game';
import { parseInputs } from '@/lib/engine/input';
import type { Figures } from '@/lib/engine/ranking';
import type { Replay } from '@/lib/engine/replay';
import { underRules } from '@/lib/engine/versions';
import type { Ghost } from '@/lib/play/ghost';
import { InputStream } from '@/lib/play/input-stream';
import type { OpenLevel } from '../levels/open-level';
import { fetchReplay, fetchRunSummary, fetchTopRun } from '../network/api';
import { LevelHistory } from '../saves/level-history';
import { LocalBoard } from '../saves/local-board';

/** A finished run to race, drawn as a ghost. */
export interface Rival extends Figures, Ghost {
  /** As it stands in a sentence, such as "your best" or "Ada". */
  readonly name: string;
}

/** Asked at each restart, since the device's best may have changed. */
export type RivalSource = () => readonly Rival[];

/** What `?ghost=` takes, besides the id of a run on a hosted board or on this device. */
export const GHOSTS = { best: 'best', record: 'record' } as const;

async function findRival(
  game: Game,
  { listing, course }: OpenLevel,
  ghost: string,
): Promise<RivalSource> {
  function rivalOf(name: string, { score, ticks, jumps }: Figures, replay: Replay): Rival {
    if (replay.levelHash !== course.hash) {
      throw new Error('That run is of another level, or of another version of this one');
    }
    return {
      ...{ name, score, ticks, jumps },
      course: underRules(game, course, replay.rules),
      inputs: new InputStream(parseInputs(replay.inputs, game.buttons)),
      invincible: replay.assist?.invincible,
    };
  }

  const gameId = game.about.id;
  if (ghost === GHOSTS.best) {
    const board = new LocalBoard(gameId, listing);
    return () =>
      board.runs
        .read()
        .slice(0, 1)
        .map((run) => rivalOf('your best', run, board.replayOf(run)));
  }
  const own = new LevelHistory(gameId, listing).findRun(ghost);
  if (own) {
    const rival = rivalOf('your earlier run', own.run, own.board.replayOf(own.run));
    return () => [rival];
  }
  const run = await (ghost === GHOSTS.record
    ? fetchTopRun(gameId, listing.id)
    : fetchRunSummary(ghost));
  if (!run) throw new Error('Nobody holds the record yet');
  const rival = rivalOf(run.player ?? `${run.name} (guest)`, run, await fetchReplay(run.id));
  return () => [rival];
}

/** The most ghosts that one run is raced against. */
const MOST_RIVALS = 8;

export async function findRivals(
  game: Game,
  level: OpenLevel,
  ghosts: readonly string[],
): Promise<RivalSource> {
  const wanted = [...new Set(ghosts)];
  if (wanted.length > MOST_RIVALS) throw new Error(`A race has at most ${MOST_RIVALS} ghosts`);
  const sources = await Promise.all(wanted.map((ghost) => findRival(game, level, ghost)));
  return () => sources.flatMap((source) => source());
}
