import {
  CUSTOM_ID,
  isGuestLevel,
  listingOf,
  type Catalogue,
  type LevelText,
  type Listing,
} from '@/lib/engine/catalogue';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { fetchLevelText, fetchShippedText } from './api';
import { findMyLevel, type MyLevel } from './saves/my-levels';

export interface OpenLevel {
  readonly listing: Listing;
  readonly course: Course;
  readonly text: LevelText;
}

function openText(game: Game, id: string, text: LevelText): OpenLevel {
  const course = readCourse(game, text.files, text.index);
  const [first = id, ...others] = Object.keys(text.files);
  return { course, text, listing: listingOf(game, id, course, [first, ...others]) };
}

export function openMyLevel(
  game: Game,
  { fileName, text }: Pick<MyLevel, 'fileName' | 'text'>,
): OpenLevel {
  return openText(game, CUSTOM_ID, { files: { [fileName]: text } });
}

/** The level that a play page's address names. `fragment` is what follows its `#`. */
export async function openLevel(
  game: Game,
  { levels }: Catalogue,
  id: string,
  fragment: string,
): Promise<OpenLevel> {
  if (id === CUSTOM_ID) {
    const saved = new URLSearchParams(fragment).get('my');
    if (saved === null) throw new Error('The address names no level');
    return openMyLevel(game, await findMyLevel(saved));
  }
  if (isGuestLevel(id)) return openText(game, id, await fetchLevelText(game.about.id, id));
  const listing = levels.find((level) => level.id === id);
  if (!listing) throw new Error(`${game.about.title} has no such level`);
  return openText(game, id, await fetchShippedText(game, listing));
}
