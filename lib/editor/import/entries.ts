/** From texts to entries: the files, or folders of them, that each hold levels of one game. */

import { readEntry, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { LevelInfo, SourceFile } from '@/lib/engine/level';
import { filesOf } from '@/lib/engine/pack';
import { byLine, type Note } from './notes';

export interface Entry {
  readonly game: Game;
  /** The folder that it lies in, and its name there. */
  readonly folder: string;
  readonly name: string;
  /** With the assets that it uses. */
  readonly files: Files;
  readonly levels: readonly LevelInfo[];
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** What a folder is called when only its files were dropped. */
const LOOSE_FOLDER = 'untitled';

function recognise(games: readonly Game[], text: string): Game | undefined {
  const scores = games.map(({ format }) => format.resemblance(text));
  const best = Math.max(...scores);
  return best > 0 ? games[scores.indexOf(best)] : undefined;
}

/** An asset's path from the folder that it shares with a level. */
function seenFrom(folder: string, path: string): string {
  return path.startsWith(folder)
    ? path.slice(folder.length)
    : seenFrom(folderOf(folder.slice(0, -1)), path);
}

type Found = Pick<Entry, 'game' | 'folder' | 'name'> & { readonly parts: SourceFile[] };

/** `fallback` reads a lone file that resembles nothing, to say by line what is wrong with it. */
function find(
  texts: readonly SourceFile[],
  games: readonly Game[],
  notes: Note[],
  fallback?: Game,
): Found[] {
  const told = texts.map((file) => ({ ...file, game: recognise(games, file.text) ?? fallback }));
  const claims = (game: Game | undefined, path: string): boolean =>
    game?.format.folder?.claims(baseOf(path)) ?? false;
  const owners = new Map(
    told.flatMap(({ name, game }) => (claims(game, name) ? [[folderOf(name), game] as const] : [])),
  );

  const found = new Map<string, Found>();
  for (const { name: path, text, game: likeliest } of told) {
    const owner = owners.get(folderOf(path));
    const isPart = claims(owner, path);
    const game = isPart ? owner : likeliest;
    if (!game) {
      notes.push({ file: path, verdict: 'passed', lines: ["The file looks like no game's level"] });
      continue;
    }
    const home = isPart ? folderOf(path).slice(0, -1) || LOOSE_FOLDER : path;
    const name = baseOf(home);
    const entry = found.get(home) ?? { game, folder: folderOf(home), name, parts: [] };
    entry.parts.push({ name: isPart ? `${name}/${baseOf(path)}` : name, text });
    found.set(home, entry);
  }
  return [...found.values()];
}

/** The entries without errors. What there is to say of any file is added to `notes`. */
export function readEntries(
  { texts, assets, notes }: { texts: readonly SourceFile[]; assets: SourceFile[]; notes: Note[] },
  games: readonly Game[],
  fallback?: Game,
): Entry[] {
  const found = find(texts, games, notes, fallback);
  const used = new Set<string>();
  const entries = found.flatMap(({ game, folder, name, parts }): Entry[] => {
    const neighbours = found.filter((each) => each.folder === folder).map((each) => each.name);
    const offered = assets.map((asset) => ({ ...asset, name: seenFrom(folder, asset.name) }));
    const all = filesOf([...parts, ...offered]);
    const { levels, errors, warnings } = readEntry(game.format, all, name, neighbours);
    const file = folder + name;
    if (errors.length > 0) {
      notes.push({ file, verdict: 'refused', lines: byLine(errors) });
      return [];
    }
    if (warnings.length > 0) notes.push({ file, verdict: 'warned', lines: byLine(warnings) });
    const own = levels.flatMap((level) => game.format.assetsOf?.(level) ?? []);
    for (const { text } of own) used.add(text);
    return [{ game, folder, name, levels, files: filesOf([...parts, ...own]) }];
  });
  for (const { name: file } of assets.filter(({ text }) => !used.has(text))) {
    notes.push({ file, verdict: 'passed', lines: ['No level that came with this file names it'] });
  }
  return entries;
}
