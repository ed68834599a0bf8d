/** What follows `#v1=` in a link that holds its level: base64url of the deflated files, as JSON. */

import { deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { LevelText } from '@/lib/api/catalogue';
import { Refusal } from '@/lib/engine/refusal';
import { checkLevelSize, decodeText } from './decode';
import { inflate } from './unzip';
import { integer } from '@/lib/engine/shape';
import { fromBase64, toBase64 } from './base64';

/** In characters. Browsers take more, but mail and chat programs cut a longer link short. */
export const LONGEST_LINK = 16_000;

const textSchema = v.object({
  files: v.record(v.string(), v.string()),
  index: v.optional(integer),
});

export function writeLink(text: LevelText): string {
  const packed = deflateSync(strToU8(JSON.stringify(text)), { level: 9 });
  return toBase64(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A script may deflate a level's bare text instead, so that is read too. */
export function readLink(payload: string): LevelText {
  checkLevelSize((payload.length * 3) / 4);
  try {
    const packed = fromBase64(payload.replaceAll('-', '+').replaceAll('_', '/'));
    const text = decodeText(inflate(packed, 'link'));
    if (text === '') throw new Error('Nothing was unpacked');
    return text.startsWith('{')
      ? v.parse(textSchema, JSON.parse(text))
      : { files: { shared: text } };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed', 'The link is damaged, or was cut short on its way');
  }
}
