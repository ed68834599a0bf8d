/** Images and recordings travel among a level's files as data URLs. None affects play. */

import type { SourceFile } from './level';

export type Medium = 'image' | 'audio';

/** Each type by how its files begin, read as Latin-1. SVG is left out, since it can hold script. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'audio/wav': /^RIFF.{4}WAVE/s,
  'audio/ogg': /^OggS/,
  'audio/flac': /^fLaC/,
  'audio/mp4': /^.{4}ftypM4A/s,
  'audio/mpeg': /^(ID3[^ -~]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
};

/** The media type that some bytes have by their content, if a level may hold it. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.keys(SIGNATURES).find((type) => SIGNATURES[type]?.test(head));
}

/** Null for a text that is no asset. */
export function mediumOf(text: string): Medium | null {
  const [, type = ''] = /^data:(\w+\/\w+);base64,/.exec(text) ?? [];
  if (!Object.hasOwn(SIGNATURES, type)) return null;
  return type.startsWith('image') ? 'image' : 'audio';
}

export function assetsIn(files: Readonly<Record<string, string>>): SourceFile[] {
  return Object.entries(files).flatMap(([name, text]) => (mediumOf(text) ? { name, text } : []));
}
