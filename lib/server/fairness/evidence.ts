/** What is needed of a run's inputs to judge it. It is worked out on the verification thread. */

import type { Game } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import { edgesOf } from './edges';
import type { Passage } from '../storage/fairness-schema';
import { passageAt } from './passages';
import { lowestPhrases } from './phrases';
import { hasSolverRhythm } from './rhythm';
import { changesOf } from './timing';

/** Far more than are stored, so that a stored one is still among them after edits. */
const SAMPLES = 40;

/** A phrase's hash, and the passage round it. */
export interface Sample extends Passage {
  readonly hash: number;
}

/** Plain data, of a bounded size however long the run. */
export interface Evidence {
  /** On how many ticks the buttons changed. */
  readonly changes: number;
  readonly hasSolverRhythm: boolean;
  readonly opening: Passage;
  /** Lowest hash first. */
  readonly samples: readonly Sample[];
}

/** `holds` are those that were played, cut at the run's end. */
export function evidenceOf(game: Game, holds: readonly Hold[]): Evidence {
  const edges = edgesOf(game, holds);
  const changes = changesOf(edges);
  return {
    changes: changes.length,
    hasSolverRhythm: hasSolverRhythm(changes),
    opening: passageAt(edges, 0),
    samples: lowestPhrases(edges, SAMPLES).map(({ hash, place }) => ({
      hash,
      ...passageAt(edges, place),
    })),
  };
}
