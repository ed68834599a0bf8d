/** Likes, which are public counts, and favourites, which are one person's own list. */

import type { Picks } from '@/lib/api/community';
import { checkLimit } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { playableLevel } from '../levels/published';
import type { CommunityTables } from '../storage/community-schema';
import { withDatabase, write } from '../storage/database';
import { addTo, findPublication } from '../storage/publications';
import type { Database } from '../storage/schema';
import { isOwn, ownersOf, type SignedIn, type Visitor } from '../visitor';

type Pick = CommunityTables['arcade_picks'];

const MOST_FAVOURITES = 1000;

export const picksBy = (db: Database, owner: string): Promise<Pick[]> =>
  db.selectFrom('arcade_picks').selectAll().where('owner', '=', owner).execute();

export async function picksOf(level: string, visitor: Visitor): Promise<Picks> {
  const rows = await withDatabase((db) =>
    db
      .selectFrom('arcade_picks')
      .select('kind')
      .where('level', '=', level)
      .where('owner', 'in', ['', ...ownersOf(visitor)])
      .execute(),
  );
  const has = (kind: Pick['kind']): boolean => rows.some((row) => row.kind === kind);
  return { liked: has('like'), favourite: has('favourite') };
}

/** Says whether that changed anything. */
async function setPick(db: Database, pick: Pick, isOn: boolean): Promise<boolean> {
  const query = isOn
    ? db
        .insertInto('arcade_picks')
        .values(pick)
        .onConflict((row) => row.doNothing())
        .returning('level')
    : db
        .deleteFrom('arcade_picks')
        .where((eb) => eb.and(pick))
        .returning('level');
  return (await query.execute()).length > 0;
}

export async function setLike(
  level: string,
  visitor: SignedIn,
  liked: boolean,
): Promise<{ liked: boolean; likes: number }> {
  const row = await playableLevel(level);
  if (liked && isOwn(visitor, row))
    throw new Refusal('forbidden', 'You cannot like your own level');
  return write(async (db) => {
    const isChange = await setPick(db, { owner: visitor.player.id, kind: 'like', level }, liked);
    if (isChange) await addTo(db, level, 'likes', liked ? 1 : -1);
    return { liked, likes: (await findPublication(db, level))?.likes ?? 0 };
  });
}

/** A guest's favourite is their device's, and a signed-in player's is theirs on every device. */
export async function setFavourite(level: string, visitor: Visitor, isOn: boolean): Promise<void> {
  await playableLevel(level);
  const owners = ownersOf(visitor);
  await write(async (db) => {
    for (const owner of isOn ? owners.slice(0, 1) : owners) {
      await setPick(db, { owner, kind: 'favourite', level }, isOn);
      const favourites = (await picksBy(db, owner)).filter(({ kind }) => kind === 'favourite');
      checkLimit('The list of favourites', favourites.length, MOST_FAVOURITES, 'levels');
    }
  });
}

/** For an account that is being deleted. */
export async function forgetPicks(db: Database, owner: string): Promise<void> {
  for (const { kind, level } of await picksBy(db, owner)) {
    if (kind === 'like') await addTo(db, level, 'likes', -1);
  }
  await db.deleteFrom('arcade_picks').where('owner', '=', owner).execute();
}
