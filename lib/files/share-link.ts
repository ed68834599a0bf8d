/** What follows `#v1=` in a link that holds its level: base64url of the deflated files, as JSON. */

import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { parseJson } from '@/lib/engine/json';
import { checkLevelSize } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { integer } from '@/lib/engine/shape';
import { fromBase64, toBase64 } from './base64';
import { inflate } from './inflate';
import type { SavedText } from '../engine/readings';

/** In characters. Browsers take more, but mail and chat programs cut a longer link short. */
export const LONGEST_LINK = 16_000;

const DAMAGED = 'The link is damaged, or was cut short on its way';
const OWN_START = '{"files":';

const textSchema = v.object({
  files: v.record(v.string(), v.string()),
  index: v.optional(integer),
  rules: v.optional(integer),
});

export function writeLink(text: SavedText): string {
  const packed = deflateSync(strToU8(JSON.stringify(text)), { level: 9 });
  return toBase64(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A script may deflate a level's file as it is, so that is read too. */
export async function readLink(given: string): Promise<SavedText> {
  checkLevelSize((given.length * 3) / 4);
  // A chat program may take the sentence's punctuation for part of the link.
  const [payload = ''] = /^[\w+/=\s-]*/.exec(given) ?? [];
  try {
    const bytes = inflate(fromBase64(payload.replaceAll('-', '+').replaceAll('_', '/')), 'link');
    if (bytes.length === 0) throw new Error('Nothing was unpacked');
    // The decoder of people's files is large, and the editor's own links do without it.
    const isOurs = strFromU8(bytes.subarray(0, OWN_START.length)) === OWN_START;
    const text = isOurs ? strFromU8(bytes) : (await import('./decode')).decodeText(bytes);
    return text.startsWith('{')
      ? v.parse(textSchema, parseJson(text, DAMAGED))
      : { files: { shared: text } };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed', DAMAGED);
  }
}
