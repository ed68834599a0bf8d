import { Refusal } from './refusal';

export const TICKS_PER_SECOND = 60;

const MIB = 1024 * 1024;

/** Past any of these the answer is a quick refusal that names the limit. */
export const LIMITS = {
  levelBytes: 8 * MIB,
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
