/** The terminal's face: every printable ASCII character, as pen strokes in a cell of 10 x 14. */

export const GLYPH = { width: 10, height: 14 } as const;

export const PEN_WIDTH = 1.7;

/** Each word is one stroke, through points of two hexadecimal digits: x, then y. */
const STROKES: Readonly<Partial<Record<string, string>>> = {
  '!': '5258 5b5c',
  '"': '3235 7275',
  '#': '423c 726c 1595 1999',
  $: '8433253777897b2a 515d',
  '%': '822c 2232342422 7a8a8c7c7a',
  '&': '8c353352637528 282b4c6b88',
  "'": '5255',
  '(': '714437374a7d',
  ')': '3164776a3d',
  '*': '535b 2589 8529',
  '+': '545a 1797',
  ',': '5a5b3d',
  '-': '1797',
  '.': '5b5c',
  '/': '911d',
  '0': '4262848a6c4c2a2442 6549',
  '1': '34525c 3c7c',
  '2': '24426284862c8c',
  '3': '23426284578a6c4c2b',
  '4': '7c722989',
  '5': '82222666888a6c2c',
  '6': '7242242a4c6c8a8866 6627',
  '7': '22824c',
  '8': '42628467472442 67898a6c4c2a2947',
  '9': '3c6c8a84624224264887',
  ':': '5556 5a5b',
  ';': '5556 5a5b3d',
  '<': '83278b',
  '=': '1595 1999',
  '>': '23872b',
  '?': '24426284 845859 5c5c',
  '@': '8c3c1a1432729499 9949456568',
  A: '2c26528686 868c 2888',
  B: '2c226284678a6c2c 2767',
  C: '836242242a4c6c8b',
  D: '222c5c89855222',
  E: '82222c8c 2767',
  F: '82222c 2767',
  G: '836242242a4c8c8757',
  H: '222c 828c 2787',
  I: '525c 3272 3c7c',
  J: '727a5c3c2a',
  K: '222c 82378c',
  L: '222c8c',
  M: '1c1258929c',
  N: '2c228c82',
  O: '4262848a6c4c2a2442',
  P: '2c226284866828',
  Q: '4262848a6c4c2a2442 699d',
  R: '2c2262846727 578c',
  S: '836242243677898a6c4c2b',
  T: '1292 525c',
  U: '222a4c6c8a82',
  V: '125c92',
  W: '123c567c92',
  X: '228c 822c',
  Y: '225782 575c',
  Z: '22822c8c',
  '[': '71313d7d',
  '\\': '119d',
  ']': '31717d3d',
  '^': '265286',
  _: '0dad',
  '`': '4265',
  a: '3565878c 88382a3c8b',
  b: '222c6c8a876525',
  c: '8545272a4c8c',
  d: '828c4c2a274585',
  e: '288887654527 272a4c7c',
  f: '8262444c 2676',
  g: '858c6e3e 854527294b8b',
  h: '222c 2565878c',
  i: '35555c 3c7c 5252',
  j: '45757c5e3e 7272',
  k: '222c 75298c',
  l: '32525c 3c7c',
  m: '1c1575979c 555c',
  n: '2c2565878c',
  o: '4565878a6c4c2a2745',
  p: '2e256587896b2b',
  q: '8e854527294b8b',
  r: '353c 376585',
  s: '8535273879 798a7c2c',
  t: '424a6c8c 2575',
  u: '252a4c8c85',
  v: '255c85',
  w: '153c587c95',
  x: '258c 852c',
  y: '255b 854e2e',
  z: '25852c8c',
  '{': '7152552759 595c7d',
  '|': '505e',
  '}': '3152558759 595c3d',
  '~': '183646687896',
};

/** Strokes as one path, in which each point is given from the one before. */
function outline(strokes = ''): string {
  let [x, y] = [0, 0];
  const step = (pair: string): string => {
    const [fromX, fromY] = [x, y];
    [x, y] = [parseInt(pair.charAt(0), 16), parseInt(pair.charAt(1), 16)];
    return `${x - fromX} ${y - fromY}`;
  };
  return strokes
    .split(' ')
    .map((stroke) => `m${(stroke.match(/../g) ?? []).map(step).join(' ')}`)
    .join('');
}

const OUTLINES = new Map(
  Object.entries(STROKES).map(([symbol, strokes]) => [symbol, outline(strokes)]),
);

/** A character as a relative path from its cell's top left corner. Any that is not ASCII is `?`. */
export function outlineOf(symbol: string): string {
  return OUTLINES.get(symbol) ?? OUTLINES.get('?') ?? '';
}

const ARROWS: Readonly<Record<string, string>> = {
  '←': 'Left',
  '→': 'Right',
  '↑': 'Up',
  '↓': 'Down',
};

/** Text as near as ASCII can write it. */
export function toAscii(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/[←→↑↓]/g, (arrow) => ARROWS[arrow] ?? arrow)
    .replace(/\s/g, ' ')
    .replace(/[^ -~]/gu, '?');
}
