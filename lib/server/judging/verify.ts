import type { LevelText } from '@/lib/engine/catalogue';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { judge, type Case, type Judgement, type Verdict } from './judge';

/** Gives a verdict, or the reason why it cannot just now. */
export type Judge = (task: Case) => Promise<Verdict | { readonly busy: string }>;

/** A run could not be played just now. Nothing is wrong with it, and it may be sent again. */
export class Busy extends Error {
  override name = 'Busy';
}

/** The command starts the threads, and the routes that use them are bundled apart from it. */
const shared = globalThis as { statecadeJudge?: Judge };

/** Without one, as under `npm run dev`, runs are played on the thread that asks. */
export function appointJudge(appointed: Judge | undefined): void {
  shared.statecadeJudge = appointed;
}

/** Plays a run on `level`, whatever level the replay carries. It throws a `Refusal`, or `Busy`. */
export async function verify(level: LevelText, sent: Replay): Promise<Judgement> {
  const replay = { ...sent, files: undefined };
  const verdict = await (shared.statecadeJudge ?? judge)({ level, replay });
  if ('busy' in verdict) throw new Busy(verdict.busy);
  if ('refused' in verdict) throw new Refusal(verdict.refused, verdict.message);
  return verdict;
}
