/** Unpacking that stops at the limit on a level's size, whatever the packed data claims. */

import { Decompress, Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';

export interface RawFile {
  /** With `/` between its folders. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Deflate grows at most about a thousandfold, so one chunk never passes the limit by much. */
const CHUNK_BYTES = 4096;

/** Counts bytes, and refuses once they are past the limit. */
function meter(what: string): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= LIMITS.levelBytes) return;
    throw new Refusal('too-large', `Unpacked, the ${what} is over the limit of 8 MiB`);
  };
}

function pushInChunks(bytes: Uint8Array, stream: Pick<Decompress, 'push'>): void {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
}

/** Raw deflate, or deflate in a zlib or gzip wrapper. */
export function inflate(bytes: Uint8Array, what: string): Uint8Array {
  const count = meter(what);
  const chunks: Uint8Array[] = [];
  const keep = (chunk: Uint8Array): void => {
    count(chunk.length);
    chunks.push(chunk);
  };
  pushInChunks(bytes, new Decompress(keep));
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** An archive may understate its sizes, so its entries are also measured while they are streamed. */
function checkUnpackedSize(bytes: Uint8Array, isWanted: (path: string) => boolean): void {
  const count = meter('archive');
  const stream = new Unzip((entry) => {
    if (!isWanted(entry.name)) return;
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      count(chunk.length);
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  try {
    pushInChunks(bytes, stream);
  } catch (error) {
    // `unzip` reports any other fault, when it reads the archive by its index.
    if (error instanceof Refusal) throw error;
  }
}

/** The wanted files of a zip. */
export function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean): RawFile[] {
  const count = meter('archive');
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!isWanted(name)) return false;
    count(Math.max(size, originalSize));
    return true;
  };
  checkUnpackedSize(bytes, isWanted);
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, content]) => ({
      path: path.replaceAll('\\', '/'),
      bytes: content,
    }));
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal('malformed', `The archive cannot be unpacked: ${error.message}`);
  }
}
