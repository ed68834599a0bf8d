const utf8 = (text) => Buffer.from(text, 'utf8');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const crlf = (text) => text.replaceAll('\n', '\r\n');

/** The bytes of a text, as one editor or another would save it again. */
export const RESAVES = Object.entries({
  CRLF: (text) => utf8(crlf(text)),
  'bare CR': (text) => utf8(text.replaceAll('\n', '\r')),
  'a byte-order mark': (text) => utf8(`\uFEFF${text}`),
  'UTF-16 from Notepad': (text) => utf16(`\uFEFF${crlf(text)}`),
  'big-endian UTF-16': (text) => utf16(`\uFEFF${text}`).swap16(),
  'trailing spaces added': (text) => utf8(text.replaceAll('\n', '  \n')),
  'trailing spaces trimmed': (text) => utf8(text.replace(/ +$/gm, '')),
  'no final newline': (text) => utf8(text.replace(/(?<=[^\n])\n$/, '')),
});
