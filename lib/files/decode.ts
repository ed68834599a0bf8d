import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte-order mark, the zero half of the first character gives it away.
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return null;
}

/** Reads bytes as editors save them: UTF-8, UTF-16 in either order, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Refuses a level file of more than the limit. Call it before reading the file, where possible. */
export function checkLevelSize(bytes: number): void {
  if (bytes > LIMITS.levelBytes) {
    throw new Refusal('too-large', 'The file is over the limit of 8 MiB');
  }
}
