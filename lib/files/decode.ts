/** For files that people saved. The arcade's own data is plain UTF-8, and never comes through here. */

// Node 20's own decoder reads Windows-1252 as Latin-1, which loses quotes, dashes and the euro.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';
import { getEncoding } from 'encoding-sniffer/sniffer';

/** chardet takes over a second on the largest file, so it is given only this much. */
const SAMPLE_BYTES = 16 * 1024;
/** What chardet says of UTF-8 when it has seen nothing for or against it. */
const NO_EVIDENCE = 10;

function isUtf8(bytes: Uint8Array): boolean {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  if (start < 0) return true;
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  return guesses.some(({ name, confidence }) => name === 'UTF-8' && confidence > NO_EVIDENCE);
}

function encodingOf(bytes: Uint8Array): string {
  // Neither library detects UTF-16 without a byte-order mark, and release 1.0.0 opened such files.
  const [first, second] = bytes;
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';

  // An XML declaration stays as it was when an editor saves the file again in another encoding,
  // so the bytes alone decide whether a file is UTF-8.
  if (isUtf8(bytes)) return 'utf-8';
  const stated = getEncoding(bytes, { defaultEncoding: 'windows-1252' });
  return stated === 'UTF-8' || stated === 'replacement' ? 'windows-1252' : stated;
}

/** Reads UTF-8, UTF-16, the encoding that an XML file declares, or else Windows-1252. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes);
