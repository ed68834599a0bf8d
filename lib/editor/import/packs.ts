/** From entries to packs: by a campaign file, by the levels' own links, or each alone. */

import { readCourse, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { SourceFile } from '@/lib/engine/level';
import { PLAYLIST_FILE, writePlaylist } from '@/lib/engine/pack';
import { isPlaylist, readPlaylist } from '@/lib/engine/playlist';
import { messageOf, quote } from '@/lib/engine/refusal';
import { stem } from '@/lib/engine/text/lines';
import type { Contents } from './contents';
import { readEntries, type Entry } from './entries';
import { byLine, type ImportResult, type Note, type Pack } from './notes';
import { baseOf, folderOf } from '@/lib/files/paths';

type Sequence = readonly [Entry, ...Entry[]];

/** What a campaign is called that has no file to say: its folder, or its one file of levels, or both. */
function titleOf([{ folder, name }, second]: Sequence): string {
  const home = baseOf(folder.slice(0, -1));
  return second && home ? home : `${home} ${stem(name)}`.trim();
}

/** Several levels get a campaign file: the one that they came with, or else a new one. */
function packOf(run: Sequence, given?: SourceFile): Pack {
  const [first] = run;
  const { game } = first;
  const levels = run.reduce((sum, entry) => sum + entry.levels.length, 0);
  const own = Object.assign({}, ...run.map(({ files }) => files)) as Files;
  if (levels === 1 && !given) return { game, name: first.name, files: own, levels };

  const info = (given && readPlaylist(given).levels[0]) ?? {
    name: titleOf(run),
    about: '',
    marks: null,
  };
  const playlist = writePlaylist(
    game.about.id,
    info,
    run.map(({ name }) => name),
  );
  const free = Object.hasOwn(own, PLAYLIST_FILE) ? `_${PLAYLIST_FILE}` : PLAYLIST_FILE;
  return { game, name: info.name, files: { [free]: playlist, ...own }, levels };
}

/** The entries that a campaign file names, or what is wrong with it. */
function listedBy(file: SourceFile, entries: readonly Entry[]): Sequence | Note {
  const {
    levels: [playlist],
    errors,
  } = readPlaylist(file);
  const beside = entries.filter(
    ({ folder, game }) => folder === folderOf(file.name) && game.about.id === playlist?.game,
  );
  const problems = [...errors];
  const [first, ...rest] = (playlist?.entries ?? []).flatMap(({ line, file: wanted }) => {
    const entry = beside.find(({ name }) => name === wanted || `${name}.zip` === wanted);
    if (!entry) problems.push({ line, message: `No playable ${quote(wanted)} came with it` });
    return entry ?? [];
  });
  if (first && problems.length === 0) return [first, ...rest];
  return { file: file.name, verdict: 'refused', lines: byLine(problems) };
}

/** Strings together the entries that name each other, in the order that their links run. */
function chain(entries: readonly Entry[]): Sequence[] {
  const keyOf = ({ game, folder }: Entry, name: string): string =>
    `${game.about.id} ${folder}${stem(name)}`;
  const named = new Map(entries.map((entry) => [keyOf(entry, entry.name), entry]));
  const after = new Map<Entry, Entry>();
  for (const entry of entries) {
    const [level] = entry.levels;
    const links = level && entry.game.format.linksOf?.(level);
    const [prev, next] = [links?.prev, links?.next].map(
      (path) => path && named.get(keyOf(entry, path)),
    );
    if (next) after.set(entry, next);
    if (prev && !after.has(prev)) after.set(prev, entry);
  }

  const followers = new Set(after.values());
  const left = new Set(entries);
  // Whatever no chain's head leads to is a ring, which may begin anywhere.
  return [...entries.filter((entry) => !followers.has(entry)), ...entries].flatMap((head) => {
    if (!left.delete(head)) return [];
    const run: [Entry, ...Entry[]] = [head];
    for (let next = after.get(head); next && left.delete(next); next = after.get(next))
      run.push(next);
    return [run];
  });
}

/** `fallback` is the game to hold a lone file to, if it resembles none. */
export function sortIntoPacks(
  contents: Contents,
  games: readonly Game[],
  fallback?: Game,
): ImportResult {
  const notes = [...contents.notes];
  const playlists = contents.texts.filter(({ text }) => isPlaylist(text));
  const texts = contents.texts.filter((file) => !playlists.includes(file));
  const entries = readEntries(
    { ...contents, texts, notes },
    games,
    texts.length === 1 ? fallback : undefined,
  );

  const listed = new Set<Entry>();
  const campaigns = playlists.flatMap((file) => {
    const run = listedBy(file, entries);
    if ('verdict' in run) {
      notes.push(run);
      return [];
    }
    for (const entry of run) listed.add(entry);
    return packOf(run, file);
  });
  const others = chain(entries.filter((entry) => !listed.has(entry))).map((run) => packOf(run));

  // The limits on a whole pack show only when it is put together.
  const packs = [...campaigns, ...others].filter(({ game, name, files }) => {
    try {
      return Boolean(readCourse(game, files));
    } catch (error) {
      notes.push({ file: name, verdict: 'refused', lines: [messageOf(error)] });
      return false;
    }
  });
  return { packs, notes };
}
