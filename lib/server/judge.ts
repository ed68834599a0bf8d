import { rankedSeed } from '@/lib/engine/course';
import { eachTick, parseInputs, record, type Hold } from '@/lib/engine/input';
import { qualifies, standing, type Figures } from '@/lib/engine/ranking';
import { Refusal } from '@/lib/engine/refusal';
import { isAssisted, makeReplay, runReplay, type Replay } from '@/lib/engine/replay';
import type { Edition } from './editions';

/** What the server found by playing a run. Plain data. */
export interface Judgement extends Figures {
  readonly standing: number;
  /** Rewritten by the server: only the inputs that were played, and nothing else that was sent. */
  readonly replay: Replay;
}

function firstTicks(holds: readonly Hold[], ticks: number): Hold[] {
  const kept: Hold[] = [];
  let left = ticks;
  for (const input of eachTick(holds)) {
    if (left-- === 0) break;
    record(kept, input);
  }
  return kept;
}

/** Plays a run on the server's copy of its level, refusing one that no board takes. It is pure. */
export function judge({ game, course, index }: Edition, sent: Replay): Judgement {
  const result = runReplay(game, course, sent);
  const terms = game.terms(course);
  const seed = rankedSeed(course);
  if (isAssisted(sent)) throw new Refusal('unqualified', 'An assisted run is not ranked');
  if (sent.seed !== seed) {
    throw new Refusal('unqualified', `Only runs on the level's own seed, ${seed}, are ranked`);
  }
  if (!qualifies(terms, result)) {
    const reason =
      result.outcome === 'lost' ? 'lost, and this board takes only wins' : 'unfinished';
    throw new Refusal('unqualified', `The run is ${reason}`);
  }
  const { score, ticks, jumps } = result;
  const played = firstTicks(parseInputs(sent.inputs, game.buttons), ticks);
  const replay = { ...makeReplay(game, sent.level, course, seed, played), index };
  return { score, ticks, jumps, standing: standing(terms.measure, result), replay };
}
