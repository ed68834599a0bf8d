/** The level in a zip: one file, a folder's files or a campaign, with any images and music. */

import { mediaTypeOf } from '@/lib/engine/assets';
import type { SourceFile } from '@/lib/engine/level';
import { Refusal } from '@/lib/engine/refusal';
import { toBase64 } from './base64';
import { decodeText } from './decode';
import { unzip } from './unzip';
import { baseOf } from './paths';

/** Null for bytes that are no image or recording that a level may hold. */
export function assetUrl(bytes: Uint8Array): string | null {
  const type = mediaTypeOf(bytes);
  return type ? `data:${type};base64,${toBase64(bytes)}` : null;
}

/** A zip's texts and assets, each named by its path. */
export async function unpack(bytes: Uint8Array): Promise<SourceFile[]> {
  return (await unzip(bytes))
    .map(({ path, bytes: content }) => ({
      name: path,
      text: assetUrl(content) ?? decodeText(content),
    }))
    .filter(({ text }) => !text.includes('\0'));
}

/** The text files in a zip whose names are wanted, from whichever of its folders. */
export async function unpackNamed(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
): Promise<SourceFile[]> {
  const seen = new Set<string>();
  const files = await unzip(bytes, (path) => isWanted(baseOf(path)));
  return files.map(({ path, bytes: content }) => {
    const name = baseOf(path);
    if (seen.has(name)) throw new Refusal('malformed', `The archive holds ${name} more than once`);
    seen.add(name);
    return { name, text: decodeText(content) };
  });
}
