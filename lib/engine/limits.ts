import { Refusal } from './refusal';

export const TICKS_PER_SECOND = 60;

const MIB = 1024 * 1024;

/** Past any of these the answer is a quick refusal that names the limit. */
export const LIMITS = {
  levelBytes: 8 * MIB,
  files: 2000,
  fileNameLength: 255,
  /** All of a level's file names together. */
  fileNamesLength: 64 * 1024,
  lines: 250_000,
  xmlTags: 100_000,
  jsonDepth: 32,
  columns: 512,
  rows: 256,
  levelsPerFile: 500,
  areas: 256,
  entities: 1000,
  elements: 10_000,
  xmlDepth: 32,
  inputBytes: 4 * MIB,
  ticks: 2 * 60 * 60 * TICKS_PER_SECOND,
  entityTicks: 50_000_000,
  nameLength: 20,
} as const;

/** Refuses a level file of more than the limit. Call it before reading the file, where possible. */
export function checkLevelSize(bytes: number): void {
  if (bytes > LIMITS.levelBytes) {
    throw new Refusal('too-large', 'The file is over the limit of 8 MiB');
  }
}

/** Refuses a count that is past its limit, as "<subject> is over the limit of <most> <unit>". */
export function checkLimit(subject: string, count: number, most: number, unit: string): void {
  if (count <= most) return;
  const limit = most.toLocaleString('en');
  throw new Refusal('too-large', `${subject} is over the limit of ${limit} ${unit}`);
}
