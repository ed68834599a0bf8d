import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Wordings } from '@/lib/api/previews';

const SUBSETS = ['latin', 'latin-ext', 'greek', 'cyrillic'];

const fileOf = (subset: string): string =>
  createRequire(import.meta.url).resolve(
    `@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff`,
  );

/** Each has a name of its own, which makes it a fallback for the others. */
export const FONTS = SUBSETS.map((name) => ({ name, data: readFileSync(fileOf(name)) }));

/** The characters that those fonts have. For any other, `ImageResponse` would ask an outside host. */
export const DRAWABLE = /^[ -~¡-¨ª-¬¯-ňŊ-šŤ-ſΑ-ΡΣ-ώΆΈ-ΊΌΎΏЁ-ЌЎ-яё-ќўџ–—‘’“”•…]*$/;

/** The first wording that can be drawn. */
export const drawable = (wordings: Wordings): string =>
  wordings.find((text) => DRAWABLE.test(text)) ?? '';
