import { LRUCache } from 'lru-cache';
import type { Painting, PicturedLevel, PreviewCard } from '@/lib/api/previews';
import { levelText, listingFor } from '../levels/sources';
import { Busy } from '../pacing';
import { levelParts, siteWordings, subjectOf, type ShownLevel } from './subjects';

/** Draws a PNG. */
export type Painter = (painting: Painting) => Promise<Uint8Array>;

/** The command starts the thread, and the route that uses it is bundled apart from it. */
const shared = globalThis as { statecadePainter?: Painter };

export function setPainter(painter: Painter): void {
  shared.statecadePainter = painter;
}

const KEPT_BYTES = 32 * 1024 * 1024;
/** A level's picture is drawn from all of it, so a larger one would hold up the others. */
const MOST_PICTURED_CHARACTERS = 1024 * 1024;

async function pictured({ game, id, hash }: ShownLevel): Promise<PicturedLevel> {
  const { files, index } = await levelText(game, id, hash);
  const size = Object.values(files).reduce((sum, text) => sum + text.length, 0);
  return size > MOST_PICTURED_CHARACTERS ? { game } : { game, text: { files, index } };
}

type Wanted = ShownLevel | (Omit<PreviewCard, 'levels'> & { readonly levels: ShownLevel[] });

/** A key is all that a picture shows, so a rename, a mask or a new record is a new picture. */
const images = new LRUCache<string, Uint8Array>({
  maxSize: KEPT_BYTES,
  sizeCalculation: ({ length }) => length,
  ignoreFetchAbort: true,
  async fetchMethod(key) {
    const asked = JSON.parse(key) as Wanted;
    if (!shared.statecadePainter) throw new Busy('Only the built site draws pictures');
    return shared.statecadePainter(
      'levels' in asked
        ? { ...asked, levels: await Promise.all(asked.levels.map(pictured)) }
        : { thumbnail: await pictured(asked) },
    );
  },
});

/** The picture for a link to a page, given as the segments of its path. */
export async function previewImage(page: readonly string[]): Promise<Uint8Array> {
  const { headline, caption, accent, levels } = await subjectOf(page);
  const card = { site: siteWordings(), headline, caption, accent, levels };
  return images.forceFetch(JSON.stringify(card));
}

/** A level's own picture, so that a list of levels need not fetch them. */
export async function thumbnailImage(game: string, id: string): Promise<Uint8Array> {
  await listingFor(game, id);
  const [level] = (await levelParts(game, id)).levels;
  return images.forceFetch(JSON.stringify(level));
}
