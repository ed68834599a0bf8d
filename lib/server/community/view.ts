/** A published level as the API gives it. */

import { DIFFICULTIES, DIFFICULTY_NAMES } from '@/lib/api/community';
import type { Difficulty, ProvenLevel, PublishedLevel } from '@/lib/api/community';
import type { Replay } from '@/lib/engine/replay';
import { isoTime } from '../clock';
import { playableLevel, publishedListing } from '../levels/published';
import { levelText } from '../levels/sources';
import { bylineOf } from '../runs';
import { UNRATED } from '../storage/community-schema';
import { withDatabase } from '../storage/database';
import { findProof, type Publication } from '../storage/publications';
import { isOwn, type Visitor } from '../visitor';
import { picksOf } from './picks';

/** The greatest `hardness` that is still of a difficulty. */
export const hardestOf = (difficulty: Difficulty): number =>
  Math.round(1000 * (1 - DIFFICULTIES[difficulty]));

const difficultyOf = ({ hardness }: Publication): Difficulty | null =>
  (hardness !== UNRATED && DIFFICULTY_NAMES.find((name) => hardness <= hardestOf(name))) || null;

export function toPublished(row: Publication, visitor: Visitor): PublishedLevel {
  const { game, plays, bytes, revision, likes, attempts, clears } = row;
  const { name: author, player } = bylineOf(row);
  return {
    ...publishedListing(row),
    ...{ game, author, player, plays, bytes, revision, likes, attempts, clears },
    createdAt: isoTime(row.created_at),
    mine: isOwn(visitor, row),
    difficulty: difficultyOf(row),
    remixOf: row.remix_of,
    copyOf: row.copy_of,
    featured: row.featured === 1,
    unlisted: row.unlisted === 1,
    withdrawn: row.status === 'withdrawn',
  };
}

export const proofOf = async (id: string): Promise<Replay> =>
  JSON.parse(await withDatabase((db) => findProof(db, id))) as Replay;

export async function provenLevel(id: string, visitor: Visitor): Promise<ProvenLevel> {
  const row = await playableLevel(id);
  const proof = await proofOf(id);
  const replay = { ...proof, ...(await levelText(row.game, id, proof.levelHash)) };
  return { ...toPublished(row, visitor), ...(await picksOf(id, visitor)), replay };
}
