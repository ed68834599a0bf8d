import { expect, test } from 'vitest';
import { decodeText } from '@/lib/files/decode';

const TEXT = 'name: Café';
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
  ['big-endian UTF-16 with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', latin1(TEXT)],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('Windows-1252 keeps its quotes, dashes and euro', () => {
  expect(decodeText(latin1('Bob\x92s \x93pit\x94 \x97 \x805'))).toBe('Bob’s “pit” — €5');
});

test.each(['utf8', 'latin1'])('one accent is found after a megabyte of plain %s', (encoding) => {
  const text = `${'A'.repeat(1 << 20)} Café\n`;
  expect(decodeText(Buffer.from(text, encoding)).slice(-6)).toBe(' Café\n');
});

const xml = (encoding, name) => `<?xml version="1.0" encoding="${encoding}"?><Name>${name}</Name>`;

test('XML is read in the encoding that it declares', () => {
  const bytes = latin1(xml('windows-1251', '\xcf\xf0\xfb\xe6\xee\xea'));
  expect(decodeText(bytes)).toBe(xml('windows-1251', 'Прыжок'));
});

test.each([
  ['windows-1251', 'utf8'],
  ['utf-16', 'utf8'],
  ['UTF-8', 'latin1'],
  ['UTF-8', 'utf16le'],
])(
  'XML that declares %s, but was saved again as %s, is read as it was saved',
  (declared, saved) => {
    expect(decodeText(Buffer.from(xml(declared, 'Café'), saved))).toBe(xml(declared, 'Café'));
  },
);
