import * as z from 'zod/mini';
import type { Replay } from '@/lib/engine/replay';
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
});
const runsSchema = z.array(runSchema);

export type LocalRun = z.infer<typeof runSchema>;

const NO_RUNS: LocalRun[] = [];

type Board = Pick<Replay, 'game' | 'rules' | 'levelHash'>;

/** Like a hosted board, the device's is keyed by level hash and rules. */
export const boardKey = ({ game, rules, levelHash }: Board): string =>
  `${game}:${rules}:${levelHash}`;

/** The device's runs on a board, best first. */
export function runsOn(board: Board): Slot<LocalRun[]> {
  return new Slot(`runs:${boardKey(board)}`, runsSchema, NO_RUNS);
}
