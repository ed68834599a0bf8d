import path from 'node:path';
import { AUTHOR_MARKS_FILE, solutionFile } from '@/lib/api/catalogue';
import { entryOf, readEntry } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { LevelSummary, Problem, Reading, SourceFile } from '@/lib/engine/level';
import type { Playlist } from '@/lib/engine/playlist';
import { quote, Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { isFolder, namesIn, partTest } from './level-folder';
import { readLevelFiles, type LevelFiles } from './level-files';
import { recogniseGame } from './recognise';
import { explain } from '@/lib/files/recognise';

type Findings = Reading<LevelSummary & { readonly name: string }>;

export interface Inspection extends Findings {
  readonly path: string;
  /** Null when the file was not recognised. */
  readonly game: string | null;
  readonly ok: boolean;
}

const refused = (message: string): Findings => ({
  errors: [{ line: 1, message }],
  warnings: [],
  levels: [],
});

function inspection(location: string, game: Game | null, findings: Findings): Inspection {
  const { errors, warnings, levels } = findings;
  const ok = errors.length === 0;
  return { path: location, game: game?.about.id ?? null, ok, errors, warnings, levels };
}

/** `entry` names a file among `sources`, or a folder of them. */
function readLevels(
  { format }: Game,
  entry: string,
  sources: readonly SourceFile[],
  neighbours: readonly string[],
): Findings {
  const files = Object.fromEntries(sources.map(({ name, text }) => [name, text]));
  const reading = readEntry(format, files, entry, neighbours);
  const levels = reading.levels.map((level) => ({ name: level.name, ...format.summarise(level) }));
  return { ...reading, levels };
}

/** A named file's problems are put on the playlist's line that first names it. */
function readCampaign(
  game: Game,
  playlist: Reading<Playlist>,
  { named, assets }: LevelFiles,
  neighbours: readonly string[],
): Findings {
  const { entries = [], game: stated = game.about.id } = playlist.levels[0] ?? {};
  if (stated !== game.about.id) return refused(`This is a campaign for ${quote(stated)}`);

  const names = [...new Set(named.map(({ name }) => entryOf(name)))];
  const read = new Map(
    names.map((name) => [name, readLevels(game, name, [...named, ...assets], neighbours)]),
  );
  const gather = (kind: 'errors' | 'warnings'): Problem[] => {
    const inner = [...read].flatMap(([name, findings]) => {
      const line = entries.find(({ file }) => file === name)?.line ?? 1;
      return findings[kind].map((at) => ({ line, message: `${name}:${at.line}: ${at.message}` }));
    });
    return [...playlist[kind], ...inner].sort((a, b) => a.line - b.line);
  };
  const levels = entries.flatMap(({ file }) => read.get(file)?.levels ?? []);
  return { errors: gather('errors'), warnings: gather('warnings'), levels };
}

async function inspectFile(
  location: string,
  neighbours: readonly string[],
  chosen?: string,
): Promise<Inspection> {
  try {
    const source = await readLevelFiles(location);
    const { file, playlist, named, assets } = source;
    if (playlist?.levels.length === 0)
      return inspection(location, null, { ...playlist, levels: [] });
    const game = await recogniseGame(source, chosen);
    const beside = [...neighbours, ...named.map(({ name }) => entryOf(name))];
    if (playlist) return inspection(location, game, readCampaign(game, playlist, source, beside));
    const findings = readLevels(game, entryOf(file.name), [file, ...named, ...assets], neighbours);
    const errors = named.length > 0 ? findings.errors : explain(game, file.text, findings.errors);
    return inspection(location, game, { ...findings, errors });
  } catch (error) {
    if (error instanceof Refusal) return inspection(location, null, refused(error.message));
    throw error;
  }
}

/** Whether a folder's files make one level. Another game's may have the same names, so content decides. */
async function isOneLevel(folder: string, chosen?: string): Promise<boolean> {
  const names = await namesIn(folder);
  for (const name of names.filter(await partTest())) {
    const game = chosen ?? (await inspectFile(path.join(folder, name), names)).game;
    if (game) return (await loadGame(game)).format.folder !== undefined;
  }
  return false;
}

/** Notes and pictures often lie beside levels, so a file of another type counts only if recognised. */
async function inspectFolder(folder: string, chosen?: string): Promise<Inspection[]> {
  const names = await namesIn(folder);
  const found: Inspection[] = [];
  for (const name of names) {
    const location = path.join(folder, name);
    if (name.startsWith('.') || name.endsWith(solutionFile('')) || name === AUTHOR_MARKS_FILE)
      continue;
    if (await isFolder(location)) {
      if (await isOneLevel(location, chosen))
        found.push(await inspectFile(location, names, chosen));
      continue;
    }
    const isPlain = /^(\.txt|\.zip)?$/i.test(path.extname(name));
    if (isPlain || (await inspectFile(location, names)).game !== null) {
      found.push(await inspectFile(location, names, chosen));
    }
  }
  if (found.length > 0) return found;
  return [inspection(folder, null, refused('The folder has no level files that can be read'))];
}

/** Reads a level, or those in a folder. Whatever is wrong with one becomes its errors. */
export async function inspect(location: string, chosen?: string): Promise<Inspection[]> {
  const isMany = (await isFolder(location)) && !(await isOneLevel(location, chosen));
  if (isMany) return inspectFolder(location, chosen);
  return [await inspectFile(location, await namesIn(path.dirname(location)), chosen)];
}
