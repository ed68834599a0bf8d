import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { SourceFile } from './level';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { decodeText } from './text/decode';

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** Whether bytes begin as a zip does, with an entry or with the end of an empty one. */
export function isArchive([p, k, kind]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

/**
 * The text files in a zip whose names are wanted, from whichever of its folders. The limit on a
 * level's size is held to before anything is unpacked.
 */
export function unpack(bytes: Uint8Array, isWanted: (name: string) => boolean): SourceFile[] {
  let total = 0;
  const seen = new Set<string>();
  const filter = ({ name: path, size, originalSize }: UnzipFileInfo): boolean => {
    const name = baseName(path);
    if (!isWanted(name)) return false;
    if (seen.has(name)) throw new Refusal('malformed', `The archive holds ${name} more than once`);
    seen.add(name);
    total += Math.max(size, originalSize);
    if (total <= LIMITS.levelBytes) return true;
    throw new Refusal('too-large', 'Unpacked, the archive is over the limit of 8 MiB');
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, content]) => ({
      name: baseName(path),
      text: decodeText(content),
    }));
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal('malformed', `The archive cannot be unpacked: ${error.message}`);
  }
}
