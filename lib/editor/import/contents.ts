/** From files and archives to texts and assets, each known by its content. */

import type { SourceFile } from '@/lib/engine/level';
import { checkLevelSize } from '@/lib/engine/limits';
import { messageOf, Refusal } from '@/lib/engine/refusal';
import { decodeText } from '@/lib/files/decode';
import { isArchive, unzip, type RawFile } from '@/lib/files/unzip';
import type { Note } from './notes';
import { checkCount, type PickedFile } from './picked-files';
import { checkNewFiles } from '@/lib/engine/new-files';
import { assetUrl } from '@/lib/files/archive';
import { baseOf, isClutter } from '@/lib/files/paths';

const MOST_MIB = 64;

/** Each is named by its whole path. An archive counts as a folder. */
export interface Contents {
  readonly texts: SourceFile[];
  readonly assets: SourceFile[];
  readonly notes: Note[];
}

async function expand({ path, file }: PickedFile): Promise<RawFile[]> {
  checkLevelSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isArchive(bytes)) return [{ path: path.normalize(), bytes }];
  const files = await unzip(bytes);
  if (files.length === 0) throw new Refusal('malformed', 'The archive is empty');
  const folder = path.replace(/\.zip$/i, '');
  return files.map((each) => ({ ...each, path: `${folder}/${each.path}` }));
}

function sort({ path: name, bytes }: RawFile, { texts, assets, notes }: Contents): void {
  const url = assetUrl(bytes);
  if (url) return void assets.push({ name, text: url });
  const text = decodeText(bytes);
  const isBinary = text.includes('\0');
  if (isBinary || !/\S/.test(text)) {
    const cause = isBinary ? 'The file is not text, an image or music' : 'The file is empty';
    return void notes.push({ file: name, verdict: 'passed', lines: [cause] });
  }
  try {
    checkNewFiles([{ name: baseOf(name), text }]);
    texts.push({ name, text });
  } catch (error) {
    notes.push({ file: name, verdict: 'refused', lines: [messageOf(error)] });
  }
}

export async function readContents(picked: readonly PickedFile[]): Promise<Contents> {
  const wanted = picked.filter(({ path }) => !isClutter(path));
  checkCount(wanted.length);
  const contents: Contents = { texts: [], assets: [], notes: [] };
  const all: RawFile[] = [];
  let bytes = 0;
  for (const pickedFile of wanted) {
    const files = await expand(pickedFile).catch((error: unknown) => {
      contents.notes.push({ file: pickedFile.path, verdict: 'refused', lines: [messageOf(error)] });
      return [];
    });
    checkCount(all.length + files.length);
    all.push(...files);
    bytes += files.reduce((sum, file) => sum + file.bytes.length, 0);
    if (bytes > MOST_MIB * 1024 * 1024) {
      throw new Refusal('too-large', `That is over the limit of ${MOST_MIB} MiB at once`);
    }
  }
  all.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  for (const file of all) sort(file, contents);
  return contents;
}
