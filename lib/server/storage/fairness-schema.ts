/** The edges round one point of a run. For most levels that is the whole run. */
export interface Passage {
  /** As `writeEdges` gives them. */
  readonly edges: string;
  /** That point, in ticks from the first of the edges. */
  readonly anchor: number;
}

/** One phrase of a run. A phrase belongs to the first run to claim it, so a look-up finds one row at most. */
export interface FingerprintRow extends Passage {
  /** 48 bits, from the game, the level's hash and the phrase. */
  readonly fingerprint: number;
  readonly run_id: string;
}

/** How many runs of a level have fingerprints. The more there are, the likelier is a chance match. */
export interface RunCountRow {
  readonly game: string;
  readonly level_hash: string;
  readonly runs: number;
}

export interface FairnessTables {
  readonly run_fingerprints: FingerprintRow;
  readonly run_counts: RunCountRow;
}

/** Each table's unique key, and how many of its rows a backup holds at once. */
export const FAIRNESS_TABLES: {
  readonly [Name in keyof FairnessTables]: { key: (keyof FairnessTables[Name])[]; batch: number };
} = {
  run_fingerprints: { key: ['fingerprint'], batch: 2000 },
  run_counts: { key: ['game', 'level_hash'], batch: 2000 },
};
