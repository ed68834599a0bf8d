import {
  ERR_INVALID_UNCOMPRESSED_SIZE,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core.js';
import { checkLimit, LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { meter } from './inflate';
import { isClutter } from './paths';
import { normalised } from '../engine/text/plain';

export interface RawFile {
  /** With `/` between its folders. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** A zip from a Mac lists a folder's hidden files too, so it may have more entries than files. */
const MOST_ENTRIES = 5 * LIMITS.files;

/** Whether bytes begin as a zip does, with an entry or with the end of an empty one. */
export function isArchive([p, k, kind]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);
}

async function readEntries(
  bytes: Uint8Array,
  isWanted: (path: string) => boolean,
): Promise<RawFile[]> {
  // Nothing is written to disk, so no name is unsafe.
  const options = {
    useWebWorkers: false,
    filenameValidation: 'tolerant',
    strictness: 'tolerant',
  } as const;
  const count = meter('archive');
  const files: RawFile[] = [];
  let entries = 0;
  for await (const entry of new ZipReader(
    new Uint8ArrayReader(bytes),
    options,
  ).getEntriesGenerator()) {
    checkLimit('The archive', ++entries, MOST_ENTRIES, 'entries');
    const path = normalised(entry.filename.replaceAll('\\', '/'));
    if (entry.directory || isClutter(path) || !isWanted(path)) continue;
    if (entry.encrypted) {
      throw new Refusal('malformed', 'The archive has a password. Unpack it, and open its files');
    }
    // The library stops at an entry that outgrows the size it states.
    count(entry.uncompressedSize);
    files.push({ path, bytes: await entry.getData(new Uint8ArrayWriter()) });
  }
  return files;
}

/** The wanted files of a zip. */
export function unzip(
  bytes: Uint8Array,
  isWanted: (path: string) => boolean = () => true,
): Promise<RawFile[]> {
  return readEntries(bytes, isWanted).catch((cause: unknown) => {
    if (cause instanceof Refusal) throw cause;
    if ((cause as Error).message === ERR_INVALID_UNCOMPRESSED_SIZE) {
      throw new Refusal(
        'malformed',
        'The archive misstates its size, so it may be over the limit of 8 MiB',
      );
    }
    const message =
      'The archive cannot be unpacked: it is damaged, cut short or packed in a rare way';
    throw new Refusal('malformed', message);
  });
}
