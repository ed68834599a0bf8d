/** Someone's text, made safe to show on a page or in a terminal. */

/** Characters that break a line, command a terminal or reorder the text around them. */
export const UNRULY = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The last two are Braille's empty cell and music's null notehead, which draw nothing. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800\u{1D159}]/u;

export const isVisible = (text: string): boolean => VISIBLE.test(text);

export const oneLine = (text: string): string => text.replace(UNRULY, ' ').trim();

/** In JSON's text, writes the unruly characters that `JSON.stringify` leaves as escapes too. */
export const escapeUnruly = (json: string): string =>
  json.replace(UNRULY, (character) =>
    character < ' ' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** `normalize` takes time in the square of a run of accents, so a run that no script has is cut up. */
export const normalised = (text: string): string =>
  text
    .split(/(\p{M}{32})/u)
    .map((piece) => piece.normalize())
    .join('');
