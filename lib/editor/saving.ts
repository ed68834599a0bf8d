/** A pack as the one file that a person keeps: the level's own, or a zip of several. */

import { strToU8, zipSync } from 'fflate';
import { fromBase64 } from '@/lib/files/base64';
import { mediumOf } from '@/lib/engine/assets';
import type { Files } from '@/lib/engine/course';
import { listOf } from '@/lib/engine/pack';

const LONGEST_FILE_STEM = 60;

/** A level's name as a file's, safe on any system. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  return [...words.join('-')].slice(0, LONGEST_FILE_STEM).join('');
}

const bytesOf = (text: string): Uint8Array =>
  mediumOf(text) ? fromBase64(text.slice(text.indexOf(',') + 1)) : strToU8(text);

export function toOneFile(title: string, files: Files): File {
  const list = listOf(files);
  const [only] = list;
  if (only && list.length === 1) return new File([only.text], only.name);
  const zip = zipSync(Object.fromEntries(list.map(({ name, text }) => [name, bytesOf(text)])));
  return new File([zip.slice()], `${fileStem(title)}.zip`);
}
