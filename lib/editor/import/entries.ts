/** From texts to entries: the files, or folders of them, that each hold levels of one game. */

import { readEntry, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { LevelInfo, SourceFile } from '@/lib/engine/level';
import { filesOf } from '@/lib/engine/pack';
import { byLine, type Note } from './notes';
import { folderOf, baseOf } from '@/lib/files/paths';
import { explain, likeliestGame, whyNotALevel } from '@/lib/files/recognise';

export interface Entry {
  readonly game: Game;
  /** The folder that it lies in, and its name there. */
  readonly folder: string;
  readonly name: string;
  /** With the assets that it uses. */
  readonly files: Files;
  readonly levels: readonly LevelInfo[];
}

/** What a folder is called when only its files were dropped. */
const LOOSE_FOLDER = 'untitled';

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
  const told = texts.map((file) => ({
    ...file,
    game: likeliestGame(games, [file.text]) ?? fallback,
  }));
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
    const why = isPart ? undefined : whyNotALevel(game, { name: path, text });
    if (!game || why) {
      const cause = why ?? "The file looks like no game's level";
      notes.push({ file: path, verdict: 'passed', lines: [cause] });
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
      const told = parts.length > 1 ? errors : explain(game, parts[0]?.text ?? '', errors);
      notes.push({ file, verdict: 'refused', lines: byLine(told) });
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
