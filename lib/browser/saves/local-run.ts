import * as v from 'valibot';
import { EARNED } from '@/lib/api/awards';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import type { Replay } from '@/lib/engine/replay';
import { assistSchema } from './profile';
import { Slot } from './slot';

export const flagSchema = v.picklist(['copy', 'solver']);

const runSchema = v.object({
  /** Random. It names the run on this device, and keeps the server from entering it twice. */
  id: v.string(),
  name: v.nullable(v.string()),
  /** The id of the claimed player who made it. A guest's run has none. */
  player: v.optional(v.string()),
  /** The id of the cup that it was played for. */
  cup: v.optional(v.string()),
  won: v.boolean(),
  score: v.number(),
  ticks: v.number(),
  jumps: v.number(),
  /** What it earned by the marks of its day. */
  medal: v.optional(v.picklist(EARNED)),
  badges: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  inputs: v.string(),
  /** ISO 8601. */
  playedAt: v.string(),
  /** Whether the hosted board has it under this name. */
  sent: v.boolean(),
  /** The server's id for it. Release 1.0.0 stored none. */
  hostedId: v.optional(v.string()),
  /** Why the server left it out of the fair view. */
  flag: v.optional(flagSchema),
  /** Set on a run that came from the player's account, and was not made in this browser. */
  fetched: v.optional(v.literal(true)),
  /** Present on an assisted run, which is never sent. */
  assist: v.optional(assistSchema),
});
const runsSchema = v.array(runSchema);

export type LocalRun = v.InferOutput<typeof runSchema>;

/** The server checks badges, and takes no assisted run, so such a run has none. */
export const badgesOf = ({ badges = [], assist }: LocalRun): readonly string[] =>
  assist ? [] : badges;

const NO_RUNS: LocalRun[] = [];

type BoardId = Pick<Replay, 'game' | 'rules' | 'levelHash'>;

/** Like a hosted board, the device's is keyed by level hash and rules. */
export const boardKey = ({ game, rules, levelHash }: BoardId): string =>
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
export function runsOn(board: BoardId, measure?: Measure): Slot<LocalRun[]> {
  const ordering = v.transform((runs: LocalRun[]) => (measure ? inOrder(measure, runs) : runs));
  return new Slot(`runs:${boardKey(board)}`, v.pipe(runsSchema, ordering), NO_RUNS, {
    view: measure,
  });
}
