import type { Game } from '@/lib/engine/game';
import { levelsIn } from '@/lib/engine/pack';
import { findMyLevel } from '../saves/my-levels';
import { asSaved } from '@/lib/engine/readings';
import type { SourcedText } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';

async function savedText(game: Game, fragment: URLSearchParams): Promise<SourcedText> {
  const shared = fragment.get('v1');
  if (shared !== null) {
    return asSaved(game, await (await import('@/lib/files/share-link')).readLink(shared));
  }
  const saved = fragment.get('my');
  if (saved === null) throw new Error('The address names no level');
  const { files, rules } = await findMyLevel(game, saved);
  if (!fragment.has('level')) return { files, rules };
  const levels = levelsIn(game, files);
  const number = Number(fragment.get('level'));
  const level = levels[number - 1];
  if (!level) throw new Error('The pack has no such level');
  const next = number < levels.length ? ROUTES.mine(game.about.id, saved, number + 1) : undefined;
  return { ...level.text, rules, next };
}

/** A level that a link holds, or a pack under "My levels", or one level of that. */
export async function customText(game: Game, fragment: URLSearchParams): Promise<SourcedText> {
  const text = await savedText(game, fragment);
  if (fragment.get('rules') !== 'newest') return text;
  return { ...text, rules: undefined, next: text.next && `${text.next}&rules=newest` };
}
