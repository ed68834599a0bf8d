import type { LevelInfo, Marks, SourceFile } from '../level';
import { quote } from '../refusal';
import { stem, type Line } from './lines';
import type { Report } from './report';

export interface Field {
  readonly line: number;
  /** In lower case. */
  readonly key: string;
  readonly value: string;
}

export type Header<Key extends string> = Partial<Record<Key, Field>>;

/** The keys that every format with a header understands. */
export const INFO_KEYS = ['name', 'about', 'medals'] as const;

export function isBlankOrComment({ text }: Line): boolean {
  return /^\s*(#|\/\/|$)/.test(text);
}

/** Reads `key: value`, in any case and with any spacing. A key has two letters or more. */
export function readField({ number, text }: Line): Field | null {
  const [, key, value = ''] = /^\s*([a-z][\w-]+)\s*:(.*)$/is.exec(text) ?? [];
  return key ? { line: number, key: key.toLowerCase(), value: value.trim() } : null;
}

/** Indexes fields by key. An unknown key is a warning, and a key with two values is an error. */
export function gatherHeader<Key extends string>(
  fields: readonly Field[],
  keys: readonly Key[],
  report: Report,
): Header<Key> {
  const header: Header<Key> = {};
  for (const field of fields) {
    const key = keys.find((known) => known === field.key);
    const earlier = key && header[key];
    if (!key) {
      report.warn(field.line, `${quote(field.key)} is ignored; the keys are ${keys.join(', ')}`);
    } else if (earlier && earlier.value !== field.value) {
      report.error(field.line, `"${key}" already has another value, on line ${earlier.line}`);
    } else header[key] = field;
  }
  return header;
}

/** `betterIs` says which way the marks run from bronze to gold. */
function readMarks(field: Field, betterIs: 'less' | 'more', report: Report): Marks | null {
  const words = field.value.split(/[\s,;]+/).filter(Boolean);
  const [gold = NaN, silver = NaN, bronze = NaN] = words.map(Number);
  const sign = betterIs === 'less' ? 1 : -1;
  const inOrder = sign * gold <= sign * silver && sign * silver <= sign * bronze;
  const finite = [gold, silver, bronze].every((mark) => Number.isFinite(mark) && mark >= 0);
  if (words.length === 3 && finite && inOrder) return [gold, silver, bronze];
  const order = betterIs === 'less' ? 'smallest' : 'largest';
  report.error(field.line, `"medals" takes gold, silver and bronze: three numbers, ${order} first`);
  return null;
}

export function readInfo(
  header: Header<(typeof INFO_KEYS)[number]>,
  file: SourceFile,
  betterIs: 'less' | 'more',
  report: Report,
): LevelInfo {
  return {
    name: header.name?.value || stem(file.name),
    about: header.about?.value ?? '',
    marks: header.medals ? readMarks(header.medals, betterIs, report) : null,
  };
}

/** Header lines with their values in one column. A field without a value is left out. */
export function writeFields(fields: Readonly<Record<string, string | null | undefined>>): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    value ? [`${`${key}:`.padEnd(12)}${value}`] : [],
  );
}

export function writeInfo({ name, about, marks }: LevelInfo): string[] {
  return writeFields({ name, about, medals: marks?.join(' ') });
}
