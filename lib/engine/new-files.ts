/** Limits on a level that is brought in or published. What is stored already is never held to them. */

import type { SourceFile } from './level';
import { checkLimit, LIMITS } from './limits';
import { eachLine } from './text/lines';

export function checkNames(names: readonly string[]): void {
  checkLimit('The level', names.length, LIMITS.files, 'files');
  for (const { length } of names) {
    checkLimit("A file's name", length, LIMITS.fileNameLength, 'characters');
  }
  checkLimit('The list of file names', names.join('').length, LIMITS.fileNamesLength, 'characters');
}

function checkCount(items: Iterator<unknown>[], most: number, unit: string): void {
  let count = 0;
  for (const each of items) {
    while (count <= most && !each.next().done) count++;
  }
  checkLimit('The text', count, most, unit);
}

export function checkNewFiles(files: readonly SourceFile[]): void {
  checkNames(files.map(({ name }) => name));
  const texts = files.map(({ text }) => text);
  checkCount(texts.map(eachLine), LIMITS.lines, 'lines');
  const markup = texts.filter((text) => /^\s*</.test(text));
  checkCount(
    markup.map((text) => text.matchAll(/</g)),
    LIMITS.xmlTags,
    'tags',
  );
}
