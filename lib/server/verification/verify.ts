import type { LevelText } from '@/lib/engine/course';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { rerun, type RerunResult, type RerunTask, type VerifiedRun } from './rerun';
import { countTicks } from '@/lib/engine/input';
import { Busy } from '../pacing';

/** Re-runs a run, or says why it is too busy to. */
export type Verifier = (task: RerunTask) => Promise<RerunResult | { readonly busy: string }>;

/** The command starts the threads, and the routes that use them are bundled apart from it. */
const shared = globalThis as { statecadeVerifier?: Verifier };

/** Without one, as under `npm run dev`, runs are played on the thread that asks. */
export function setVerifier(verifier: Verifier | undefined): void {
  shared.statecadeVerifier = verifier;
}

/** Plays a run on `level`, whatever level the replay carries. It throws a `Refusal`, or `Busy`. */
export async function verify(
  level: LevelText,
  sent: Replay,
  publisher?: string,
): Promise<VerifiedRun> {
  const replay = { ...sent, files: undefined };
  const ticks = countTicks(sent.inputs);
  const verdict = await (shared.statecadeVerifier ?? rerun)({ level, replay, ticks, publisher });
  if ('busy' in verdict) throw new Busy(verdict.busy);
  if ('overstayed' in verdict) throw new Busy('The run took too long to verify');
  if ('refused' in verdict) throw new Refusal(verdict.refused, verdict.message);
  return verdict;
}
