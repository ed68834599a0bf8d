import type { LevelText } from '@/lib/engine/course';
import { countTicks } from '@/lib/engine/input';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { Busy } from '../pacing';
import type { VerifiedAttempt } from './attempt';
import { rerun, type RerunResult, type RerunTask, type VerifiedRun } from './rerun';

/** Re-runs a run, or says why it is too busy to. */
export type Verifier = (task: RerunTask) => Promise<RerunResult | { readonly busy: string }>;

/** The command starts the threads, and the routes that use them are bundled apart from it. */
const shared = globalThis as { statecadeVerifier?: Verifier };

/** Without one, as under `npm run dev`, runs are played on the thread that asks. */
export function setVerifier(verifier: Verifier | undefined): void {
  shared.statecadeVerifier = verifier;
}

type Purpose = Pick<RerunTask, 'isNewText' | 'publisher' | 'isAttempt'>;

async function examine(
  level: LevelText,
  sent: Replay,
  purpose: Purpose,
): Promise<VerifiedRun | VerifiedAttempt> {
  const replay = { ...sent, files: undefined };
  const ticks = countTicks(sent.inputs);
  const verdict = await (shared.statecadeVerifier ?? rerun)({ level, replay, ticks, ...purpose });
  if ('busy' in verdict) throw new Busy(verdict.busy);
  if ('overstayed' in verdict) throw new Busy('The run took too long to verify');
  if ('refused' in verdict) throw new Refusal(verdict.refused, verdict.message);
  return verdict;
}

/** Plays a run on `level`, whatever level the replay carries. It throws a `Refusal`, or `Busy`. */
export const verify = (
  level: LevelText,
  sent: Replay,
  purpose: Purpose = {},
): Promise<VerifiedRun> => examine(level, sent, purpose) as Promise<VerifiedRun>;

/** The same for a try that need not have finished. It never takes a thread from a score. */
export const verifyAttempt = (level: LevelText, sent: Replay): Promise<VerifiedAttempt> =>
  examine(level, sent, { isAttempt: true }) as Promise<VerifiedAttempt>;
