import { readCourse } from '@/lib/engine/course';
import { pizza } from '@/lib/games/pizza';

export const SAMPLE = `prev: ./maps/street (7, 1)
next: ./maps/cellar (2, 3)
music: ./sound/caves
background: ./art/castle
tileset: ./art/town
tilesize: (16, 16)

5
-: E(0,0)
w: O(1,2)
B: S(2,0)
x: H(0,1)
P: O(3,2)
_

  w-
P   x  N
BBBBBBBB
`;

/** The sample with one change, which must be there to make. */
export function edit(from, to) {
  const text = SAMPLE.replace(from, to);
  if (text === SAMPLE) throw new Error(`The sample has no ${from}`);
  return text;
}

export const withGrid = (rows) => `${SAMPLE.slice(0, SAMPLE.indexOf('_'))}_\n${rows.join('\n')}\n`;
export const read = (text) => pizza.format.read({ name: 'yard.txt', text }, ['street', 'cellar']);
export const courseOf = (text) => readCourse(pizza, { 'yard.txt': text });
export const mapOf = (text) => courseOf(text).levels[0].level;
