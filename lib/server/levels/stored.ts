import type { LevelText } from '@/lib/engine/course';
import { takeTurn } from '../pacing';
import { withDatabase } from '../storage/database';
import { findLevel, sizeOfLevel } from '../storage/levels';
import type { LevelKey } from '../storage/schema';

/** The text that the database keeps of a level. A large one waits its turn. */
export async function storedText(key: LevelKey): Promise<LevelText | undefined> {
  await takeTurn((await withDatabase((db) => sizeOfLevel(db, key))) ?? 0);
  return withDatabase((db) => findLevel(db, key));
}
