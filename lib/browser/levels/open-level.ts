import {
  CUSTOM_ID,
  isGuestLevel,
  listingOf,
  type Catalogue,
  type LevelText,
  type Listing,
} from '@/lib/api/catalogue';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { fetchLevelText, fetchShippedText } from '../network/api';

export interface OpenLevel {
  readonly listing: Listing;
  readonly course: Course;
  readonly text: LevelText;
}

export function openText(game: Game, id: string, text: LevelText): OpenLevel {
  const course = readCourse(game, text.files, text.index);
  const [first = id, ...others] = Object.keys(text.files);
  return { course, text, listing: listingOf(game, id, course, [first, ...others]) };
}

/** The level that a play page's address names. `fragment` is what follows its `#`. */
export async function openLevel(
  game: Game,
  { levels }: Catalogue,
  id: string,
  fragment: string,
): Promise<OpenLevel> {
  if (id === CUSTOM_ID) {
    const { customText } = await import('./custom-level');
    return openText(game, id, await customText(game, new URLSearchParams(fragment)));
  }
  if (isGuestLevel(id)) return openText(game, id, await fetchLevelText(game.about.id, id));
  const listing = levels.find((level) => level.id === id);
  if (!listing) throw new Error(`${game.about.title} has no such level`);
  return openText(game, id, await fetchShippedText(game, listing));
}
