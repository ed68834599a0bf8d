/** Correcting how a format is read changes hashes, so what 1.0.0 stored keeps the reading it had. */

import { mediumOf } from './assets';
import { readCourse, type Course, type Files, type LevelText } from './course';
import type { Game } from './game';
import { isPlaylist } from './playlist';
import { Refusal } from './refusal';
import { FIRST_RULES } from './versions';

/** Files that read today as these did in 1.0.0. It gives the very same object if they already do. */
export function withFirstReading({ format }: Game, files: Files): Files {
  const changed = Object.entries(files).flatMap(([name, text]) => {
    if (!format.keepFirstReading || mediumOf(text) || isPlaylist(text)) return [];
    const kept = format.keepFirstReading(text);
    return kept === text ? [] : [[name, kept] as const];
  });
  return changed.length > 0 ? { ...files, ...Object.fromEntries(changed) } : files;
}

/** A level in a link or under "My levels". */
export interface SavedText extends LevelText {
  /** The game's newest rules version when it was saved. Release 1.0.0 wrote none. */
  readonly rules?: number;
}

/** What 1.0.0 saved stays on its first rules, and on its first reading. */
export function asSaved<Saved extends SavedText>(game: Game, saved: Saved): Saved {
  return saved.rules === undefined
    ? { ...saved, files: withFirstReading(game, saved.files), rules: FIRST_RULES }
    : saved;
}

export interface Played {
  readonly course: Course;
  readonly text: LevelText;
}

function attempt(game: Game, text: LevelText): Played | Refusal {
  try {
    return { course: readCourse(game, text.files, text.index), text };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Reads a replay's level in whichever way gives its hash, or else in today's. */
export function readPlayed(game: Game, { files, index }: LevelText, hash: string): Played {
  const fits = (each: Played | Refusal): each is Played =>
    'course' in each && each.course.hash === hash;
  const today = attempt(game, { files, index });
  const mayDiffer = !fits(today) && !('code' in today && today.code === 'too-large');
  const kept = mayDiffer ? withFirstReading(game, files) : files;
  const first = kept === files ? today : attempt(game, { files: kept, index });
  if (fits(first)) return first;
  if (today instanceof Refusal) throw today;
  return today;
}
