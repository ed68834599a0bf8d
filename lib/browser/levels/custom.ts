import type { LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { levelsIn } from '@/lib/engine/pack';
import { findMyLevel } from '../saves/my-levels';
import { asSaved } from '@/lib/engine/readings';

/** A level that a link holds, or a pack under "My levels", or one level of that. */
export async function customText(game: Game, fragment: URLSearchParams): Promise<LevelText> {
  const shared = fragment.get('v1');
  if (shared !== null) {
    const { readLink } = await import('@/lib/files/share-link');
    const { files, index } = asSaved(game, await readLink(shared));
    return { files, index };
  }
  const saved = fragment.get('my');
  if (saved === null) throw new Error('The address names no level');
  const { files } = await findMyLevel(game, saved);
  if (!fragment.has('level')) return { files };
  const level = levelsIn(game, files)[Number(fragment.get('level')) - 1];
  if (!level) throw new Error('The pack has no such level');
  return level.text;
}
