import { expect, test } from 'vitest';
import { splitLines, stem } from '@/lib/engine/text/lines';

test.each([
  ['mixed line ends', 'a b\r\n\rc\n'],
  ['CRLF that was converted twice', 'a b\r\r\n\r\r\nc\r\r\n'],
  ['no-break and zero-width spaces', 'a\u00A0b\n\u200B\nc'],
  ['a DOS end-of-file mark', 'a b\n\nc\n\u001a'],
  ['trailing spaces and tabs', 'a b \t\n  \nc '],
])('lines are the same with %s', (_, text) => {
  expect(splitLines(text)).toMatchObject([
    { number: 1, text: 'a b' },
    { number: 2, text: '' },
    { number: 3, text: 'c' },
  ]);
});

test.each([
  ['./maps/Yard.TXT', 'yard'],
  ['C:\\maps\\yard', 'yard'],
  ['maps/yard/', 'yard'],
  ['level-1.2', 'level-1.2'],
  ['.hidden', '.hidden'],
])('%s is known as %s', (path, name) => {
  expect(stem(path)).toBe(name);
});

test('a line says how much was trimmed from its end', () => {
  expect(splitLines('a \t\n   \nc').map(({ padding }) => padding)).toEqual([2, 3, 0]);
});
