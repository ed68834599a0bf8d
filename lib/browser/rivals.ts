import type { Listing } from '@/lib/api/catalogue';
import type { Game } from '@/lib/engine/game';
import { parseInputs } from '@/lib/engine/input';
import type { Figures } from '@/lib/engine/ranking';
import { fetchReplay, fetchRunSummary, fetchTopRun } from './network/api';
import type { Ghost } from '@/lib/play/run-store';
import { LocalBoard } from './saves/device-board';

/** A run to race, drawn as a ghost. */
export interface Rival extends Figures, Ghost {
  /** As it stands in a sentence, such as "your best" or "Ada". */
  readonly name: string;
}

/** Asked at each restart, since the device's best may have changed. */
export type RivalSource = () => Rival | undefined;

/** What `?ghost=` takes, besides the id of a run on a hosted board or on this device. */
export const GHOSTS = { best: 'best', record: 'record' } as const;

export async function findRival(game: Game, level: Listing, ghost: string): Promise<RivalSource> {
  const { runs } = new LocalBoard(game, level);
  const local: RivalSource = () => {
    const isBest = ghost === GHOSTS.best;
    const run = runs.read().find(({ id }) => isBest || id === ghost);
    const name = isBest ? 'your best' : 'your earlier run';
    return (
      run && {
        ...run,
        name,
        invincible: run.assist?.invincible,
        holds: parseInputs(run.inputs, game.buttons),
      }
    );
  };
  if (ghost === GHOSTS.best) return local;
  const kept = local();
  if (kept) return () => kept;

  const run = await (ghost === GHOSTS.record
    ? fetchTopRun(game.about.id, level.id)
    : fetchRunSummary(ghost));
  if (!run) throw new Error('Nobody holds the record yet');
  const { levelHash, rules, inputs } = await fetchReplay(run.id);
  if (levelHash !== level.hash || rules !== game.rules) {
    throw new Error('That run is of another level, or of another version of this one');
  }
  const rival = { ...run, holds: parseInputs(inputs, game.buttons) };
  return () => rival;
}
