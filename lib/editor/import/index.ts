/** Bringing in a person's own files, whichever games they are for. */

import { listMyLevels, saveMyLevel } from '@/lib/browser/saves/my-levels';
import { randomId } from '@/lib/browser/saves/random-id';
import type { Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { listOf } from '@/lib/engine/pack';
import { GAME_IDS, loadGame } from '@/lib/games';
import { readContents } from './contents';
import type { ImportResult, Pack } from './notes';
import { sortIntoPacks } from './packs';
import type { PickedFile } from './picked-files';

export type { PickedFile };

/** Finds the packs among some files. `fallback` reads a lone file that looks like no game's. */
export async function readPickedFiles(
  picked: readonly PickedFile[],
  fallback?: Game,
): Promise<ImportResult> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  return sortIntoPacks(await readContents(picked), games, fallback);
}

/** A lone file is the same level under any name. In a pack, names are how its files find each other. */
function isSame(a: Files, b: Files): boolean {
  const [ours, theirs] = [listOf(a), listOf(b)];
  if (ours.length !== theirs.length) return false;
  return ours.length === 1
    ? ours[0]?.text === theirs[0]?.text
    : ours.every(({ name, text }) => b[name] === text);
}

/** Adds what it finds to "My levels". It replaces nothing, and adds nothing that is there already. */
export async function importFiles(
  picked: readonly PickedFile[],
  fallback?: Game,
): Promise<ImportResult<Pack & { readonly id: string }>> {
  const imported = await readPickedFiles(picked, fallback);
  const notes = [...imported.notes];
  const games = new Set(imported.packs.map(({ game }) => game));
  const kept = (await Promise.all([...games].map(listMyLevels)).catch(() => [])).flat();
  const savedAt = new Date().toISOString();
  const packs = [];
  for (const pack of imported.packs) {
    const { game, name, files } = pack;
    const twin = kept.find((level) => isSame(level.files, files));
    const id = twin?.id ?? randomId();
    packs.push({ ...pack, id });
    if (twin) continue;
    await saveMyLevel(game, { id, name, files }, savedAt).catch(() =>
      notes.push({ file: name, verdict: 'refused', lines: ['This browser would not store it'] }),
    );
  }
  return { packs, notes };
}
