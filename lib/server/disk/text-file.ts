import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '@/lib/engine/refusal';
import { decodeText } from '@/lib/files/decode';

/** The system's own words for a failed call, such as "permission denied". */
export function systemCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A name with several addresses fails once for each.
  if (error instanceof AggregateError) return systemCause(error.errors[0]);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

function unreadable(error: unknown): never {
  throw new Refusal('unknown', `The file cannot be read: ${systemCause(error)}`);
}

/**
 * Reads a file, or refuses it. `checkSize` sees the size in bytes before any is read. A refusal does
 * not name the file: its caller knows best what to call it.
 */
export async function readBytes(
  file: string,
  checkSize: (bytes: number) => void,
): Promise<Uint8Array> {
  const stats = await stat(file).catch(unreadable);
  if (!stats.isFile()) {
    const kind = stats.isDirectory() ? 'a folder' : 'a device or pipe';
    throw new Refusal('malformed', `This is ${kind}, not a file`);
  }
  checkSize(stats.size);
  return readFile(file).catch(unreadable);
}

/** As `readBytes`, for text in any encoding that editors save. */
export async function readTextFile(
  file: string,
  checkSize: (bytes: number) => void,
): Promise<string> {
  const text = decodeText(await readBytes(file, checkSize));
  if (text.includes('\0')) throw new Refusal('malformed', 'The file is binary, not text');
  if (!/\S/.test(text)) throw new Refusal('malformed', 'The file is empty');
  return text;
}
