import { readCourse } from '@/lib/engine/course';
import { quote, Refusal } from '@/lib/engine/refusal';
import { shippedCourse, type ShippedCourse } from './catalogue';
import { withDatabase } from './storage/database';
import { findLevel } from './storage/levels';

export type Edition = Omit<ShippedCourse, 'listing'>;

/** This server's own copy of a level: as shipped today, or an earlier design that it has runs of. */
export async function edition(gameId: string, level: string, hash?: string): Promise<Edition> {
  const shipped = await shippedCourse(gameId, level);
  if (hash === undefined || hash === shipped.course.hash) return shipped;

  const { game, course } = shipped;
  const files = /^[0-9a-f]{64}$/.test(hash)
    ? await withDatabase((db) => findLevel(db, { game: gameId, level, level_hash: hash }))
    : undefined;
  if (!files) throw new Refusal('version', `"${course.name}" has no version ${quote(hash)} here`);
  return { game, course: readCourse(game, files), files };
}
