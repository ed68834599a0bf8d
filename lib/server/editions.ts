import { readCourse } from '@/lib/engine/course';
import { quote, Refusal } from '@/lib/engine/refusal';
import { offeredCourse, type OfferedCourse } from './shelf';
import { withDatabase } from './storage/database';
import { findLevel } from './storage/levels';

export type Edition = Omit<OfferedCourse, 'listing'>;

/** This server's own copy of a level: as offered today, or an earlier design that it has runs of. */
export async function edition(gameId: string, level: string, hash?: string): Promise<Edition> {
  const offered = await offeredCourse(gameId, level);
  if (hash === undefined || hash === offered.course.hash) return offered;

  const { game, course } = offered;
  const files = /^[0-9a-f]{64}$/.test(hash)
    ? await withDatabase((db) => findLevel(db, { game: gameId, level, level_hash: hash }))
    : undefined;
  if (!files) throw new Refusal('version', `"${course.name}" has no version ${quote(hash)} here`);
  return { game, course: readCourse(game, files), files };
}
