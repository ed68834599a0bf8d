import {
  CUSTOM_ID,
  HOST_PREFIX,
  listingOf,
  type Catalogue,
  type Listing,
} from '@/lib/engine/catalogue';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { fetchCourse, fetchHostCourse } from './api';
import { findMyLevel, type MyLevel } from './saves/my-levels';

export interface OpenLevel {
  readonly listing: Listing;
  readonly course: Course;
}

export function openMyLevel(
  game: Game,
  { fileName, text }: Pick<MyLevel, 'fileName' | 'text'>,
): OpenLevel {
  const course = readCourse(game, { [fileName]: text });
  return { course, listing: listingOf(game, CUSTOM_ID, course, [fileName]) };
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
  if (id.startsWith(HOST_PREFIX)) {
    const course = await fetchHostCourse(game, id);
    return { course, listing: listingOf(game, id, course, [id]) };
  }
  const listing = levels.find((level) => level.id === id);
  if (!listing) throw new Error(`${game.about.title} has no such level`);
  return { listing, course: await fetchCourse(game, listing) };
}
