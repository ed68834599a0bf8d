/** Telling whether a level plays the same as one that came before it. */

import { STARTER_ID } from '@/lib/api/community';
import { starterOf } from '@/lib/editor/games';
import { readCourse } from '@/lib/engine/course';
import { loadGame } from '@/lib/games';
import { hostLevels } from '../levels/host';
import { catalogue } from '../levels/shipped';
import { ownerOf } from '../storage/authors';
import { allCupLevels } from '../storage/cups';
import { allPublications } from '../storage/publications';
import type { Author, Database } from '../storage/schema';
import type { VerifiedRun } from '../verification/rerun';

/** The id of each of a game's levels that nobody published, by its hash. It reads no database. */
export async function arcadeLevels(gameId: string): Promise<Map<string, string>> {
  const listings = [...(await hostLevels(gameId)).levels, ...(await catalogue(gameId)).levels];
  const starter = readCourse(await loadGame(gameId), await starterOf(gameId));
  const known = listings.flatMap((level) =>
    [level, ...level.earlier].map(({ hash }) => [hash, level.id] as const),
  );
  return new Map([[starter.hash, STARTER_ID], ...known]);
}

/**
 * The id of the level that another is a copy of, or null. A withdrawn level is still its author's, who
 * alone may publish it afresh. A pack is a copy if every level in it is, and none is the author's own.
 */
export async function originalOf(
  db: Database,
  arcade: ReadonlyMap<string, string>,
  { listing, hashes }: VerifiedRun,
  author: Author,
): Promise<string | null> {
  async function firstWith(hash: string, mayBeOwn: boolean): Promise<string | undefined> {
    const generated = allCupLevels(db).where('seed', 'is not', null).where('level_hash', '=', hash);
    const known = arcade.get(hash) ?? (await generated.executeTakeFirst())?.level;
    if (known) return known;
    const revisions = db
      .selectFrom('arcade_revisions')
      .select('level')
      .where('level_hash', '=', hash);
    const earlier = await allPublications(db)
      .where('level', 'in', revisions)
      .where('level', '!=', listing.id)
      .where('copy_of', 'is', null)
      .orderBy('created_at')
      .execute();
    return earlier.find(
      (row) => ownerOf(row) !== ownerOf(author) || (mayBeOwn && row.status === 'listed'),
    )?.level;
  }

  const whole = await firstWith(listing.hash, true);
  if (whole || hashes.includes(listing.hash)) return whole ?? null;
  let first: string | undefined;
  for (const hash of hashes) {
    const part = await firstWith(hash, false);
    if (!part) return null;
    first ??= part;
  }
  return first ?? null;
}
