import * as z from 'zod/mini';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import type { Replay } from '@/lib/engine/replay';
import { assistSchema } from './profile';
import { Slot } from './slot';

const runSchema = z.object({
  /** Random. It names the run on this device, and keeps the server from entering it twice. */
  id: z.string(),
  name: z.nullable(z.string()),
  won: z.boolean(),
  score: z.number(),
  ticks: z.number(),
  jumps: z.number(),
  inputs: z.string(),
  /** ISO 8601. */
  playedAt: z.string(),
  /** Whether the hosted board has it under this name. */
  sent: z.boolean(),
  /** Present on an assisted run, which is never sent. */
  assist: z.optional(assistSchema),
});
const runsSchema = z.array(runSchema);

export type LocalRun = z.infer<typeof runSchema>;

const NO_RUNS: LocalRun[] = [];

type Board = Pick<Replay, 'game' | 'rules' | 'levelHash'>;

/** Like a hosted board, the device's is keyed by level hash and rules. */
export const boardKey = ({ game, rules, levelHash }: Board): string =>
  `${game}:${rules}:${levelHash}`;

/** Best first, with assisted runs below all others. */
export const inOrder = (measure: Measure, runs: readonly LocalRun[]): LocalRun[] =>
  runs.toSorted(
    (a, b) =>
      Number(!!a.assist) - Number(!!b.assist) ||
      compareRuns(measure, a, b) ||
      a.playedAt.localeCompare(b.playedAt),
  );

/** The device's runs on a board. They are read in the order of `measure`, however they were stored. */
export function runsOn(board: Board, measure?: Measure): Slot<LocalRun[]> {
  const ordering = z.transform((runs: LocalRun[]) => (measure ? inOrder(measure, runs) : runs));
  return new Slot(`runs:${boardKey(board)}`, z.pipe(runsSchema, ordering), NO_RUNS, measure);
}
