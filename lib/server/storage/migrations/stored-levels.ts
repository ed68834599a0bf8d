import { sql, type Kysely } from 'kysely';
import type { Listing } from '@/lib/api/catalogue';
import type { LevelText } from '@/lib/engine/course';
import { withFirstReading } from '@/lib/engine/readings';
import { GAME_IDS, loadGame } from '@/lib/games';
import { findLevel } from '../levels';
import type { Database } from '../schema';

/** Marks each level that today's readers would cut differently, so that it keeps its hash. */
export async function keepFirstReadings(db: Database): Promise<void> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  for (const game of games.filter(({ format }) => format.keepFirstReading)) {
    const keys = await db
      .selectFrom('levels')
      .select(['game', 'level', 'level_hash'])
      .where('game', '=', game.about.id)
      .execute();
    for (const key of keys) {
      const text = (await findLevel(db, key)) as LevelText;
      const files = withFirstReading(game, text.files);
      if (files === text.files) continue;
      await db
        .updateTable('levels')
        .set({ text: JSON.stringify({ ...text, files }) })
        .where((eb) => eb.and(key))
        .execute();
    }
  }
}

const LONGEST = { listing: 100_000, name: 255, names: 250 };

/** Cuts short the file names in any listing that they have made huge. The level's own files keep theirs. */
export async function shortenListings(
  db: Kysely<{ publications: Record<'level' | 'listing', string> }>,
): Promise<void> {
  const publications = db.selectFrom('publications');
  const huge = publications.where(sql<number>`octet_length(listing)`, '>', LONGEST.listing);
  for (const { level } of await huge.select('level').execute()) {
    const row = await publications
      .select('listing')
      .where('level', '=', level)
      .executeTakeFirstOrThrow();
    const listing = JSON.parse(row.listing) as Listing;
    const files = listing.files.slice(0, LONGEST.names).map((name) => name.slice(0, LONGEST.name));
    await db
      .updateTable('publications')
      .set({ listing: JSON.stringify({ ...listing, files }) })
      .where('level', '=', level)
      .execute();
  }
}
