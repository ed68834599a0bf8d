/** Names that read alike are one name. Look-alike letters are Unicode's confusables (UTS #39). */

import unhomoglyph from 'unhomoglyph';
import { cleanName } from '@/lib/api/player-name';
import { Refusal } from '@/lib/engine/refusal';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** The last two are Braille's empty cell and music's null notehead, which draw nothing. */
const BLANKS = /[\s\u2800\u{1D159}]+/gu;

const skeleton = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/** A letter's look-alikes depend on its case: "i" is "I", which looks like "l". */
const looks = (text: string): string =>
  skeleton(skeleton(skeleton(text).toUpperCase()).toLowerCase()).toLowerCase();

/**
 * Two names read alike if either key matches. One key cannot do: Greek "ν" looks like "v" and its
 * capital like "N", and "v" and "n" must stay apart.
 */
export function nameKeys(name: string): [look: string, caseless: string] {
  const plain = name.normalize('NFKC').replace(INVISIBLE, '').replace(BLANKS, ' ').trim();
  return [looks(plain), looks(plain.toUpperCase())];
}

export function readAlike(a: string, b: string): boolean {
  const keys = nameKeys(b);
  return nameKeys(a).some((key, place) => key === keys[place]);
}

/** A name that may be claimed. One of dots alone could have no address, or pass for a masked one. */
export function claimableName(typed: string): string {
  const name = cleanName(typed);
  if (/[\p{L}\p{N}\p{S}]/u.test(name.replace(INVISIBLE, '').replace(BLANKS, ''))) return name;
  throw new Refusal('malformed', 'A claimed name needs a letter, a digit or a symbol');
}
