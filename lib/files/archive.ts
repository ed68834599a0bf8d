import type { SourceFile } from '@/lib/engine/level';
import { Refusal } from '@/lib/engine/refusal';
import { decodeText } from './decode';
import { unzip } from './unzip';

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** Whether bytes begin as a zip does, with an entry or with the end of an empty one. */
export function isArchive([p, k, kind]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

/** The text files in a zip whose names are wanted, from whichever of its folders. */
export function unpack(bytes: Uint8Array, isWanted: (name: string) => boolean): SourceFile[] {
  const seen = new Set<string>();
  return unzip(bytes, (path) => isWanted(baseName(path))).map(({ path, bytes: content }) => {
    const name = baseName(path);
    if (seen.has(name)) throw new Refusal('malformed', `The archive holds ${name} more than once`);
    seen.add(name);
    return { name, text: decodeText(content) };
  });
}
