import { MASK } from '@/lib/api/boards';
import { listingOf, type LevelVersion, type Listing } from '@/lib/api/catalogue';
import type { SourcedText } from '@/lib/api/level-source';
import { readCourse, type Course, type LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseInputs, type Hold } from '@/lib/engine/input';
import { underRules } from '@/lib/engine/versions';
import { sourceOf, type LevelAddress } from './sources';

/** One version of a level, ready to play. */
export interface OpenLevel {
  readonly listing: Listing;
  readonly course: Course;
  readonly text: LevelText;
  /** The address of the level after it in its pack. */
  readonly next?: string;
}

export function openText(
  game: Game,
  id: string,
  { files, index, rules, next, masked, authorMark, sealedUntil }: SourcedText,
): OpenLevel {
  const read = underRules(game, readCourse(game, files, index), rules);
  const course = masked ? { ...read, name: MASK, about: '' } : read;
  const listing = { ...listingOf(game, id, course, files), authorMark, sealedUntil };
  return { course, next, text: { files, index }, listing };
}

/** A level as it is today. */
export async function openLevel(address: LevelAddress): Promise<OpenLevel> {
  const { game, catalogue, id } = address;
  const level = openText(game, id, await sourceOf(id).text(address));
  // Only the catalogue knows of a shipped level's older texts.
  return { ...level, listing: catalogue.levels.find((each) => each.id === id) ?? level.listing };
}

export async function openVersion(
  address: LevelAddress,
  { hash, rules }: LevelVersion,
): Promise<OpenLevel> {
  const { game, id } = address;
  return openText(game, id, { ...(await sourceOf(id).text(address, hash)), rules });
}

/** The inputs of the winning run that is kept with a level. */
export async function fetchSolution(address: LevelAddress): Promise<Hold[]> {
  const replay = await sourceOf(address.id).solution?.(address);
  if (!replay) throw new Error('No winning run is kept with this level');
  return parseInputs(replay.inputs, address.game.buttons);
}
