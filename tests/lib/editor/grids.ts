import type { GridFormat } from '@/lib/editor/grid/format';
import { gridAdapter } from '@/lib/editor/grid/adapter';
import { toOneFile } from '@/lib/editor/saving';
import { readPickedFiles } from '@/lib/editor/import';
import type { LevelInfo } from '@/lib/engine/level';
import { GAME_IDS, loadGame } from '@/lib/games';

const modules = import.meta.glob<{ GRID: GridFormat<LevelInfo, object> }>(
  '/lib/editor/games/*/grid.ts',
  { eager: true },
);

/** Every game that the grid editor serves. */
export const GRID_GAMES = await Promise.all(
  GAME_IDS.flatMap((id) => {
    const grid = modules[`/lib/editor/games/${id}/grid.ts`]?.GRID;
    return grid
      ? loadGame(id).then((game) => ({ id, game, grid, adapter: gridAdapter(id, grid) }))
      : [];
  }),
);

/** Brings in files given as `{path: content}`. */
export const drop = (files) =>
  readPickedFiles(
    Object.entries<BlobPart>(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
  );

/** What comes of saving a pack and dropping the file that it makes. */
export function saveAndDrop(files) {
  const file = toOneFile('Saved', files);
  return drop({ [file.name]: file });
}
