import type * as v from 'valibot';
import type { Box } from '@/lib/engine/collision';
import type { Course, Files } from '@/lib/engine/course';
import type { LevelInfo, Marks, Reading } from '@/lib/engine/level';
import type { Work } from './document';

export const UNTITLED = 'Untitled';
export const UNTITLED_PACK = 'Untitled pack';

export const titleOf = ({ name }: LevelInfo, otherwise = UNTITLED): string =>
  name.trim() || otherwise;

/** A problem in a document. An error stops it from being played or saved. */
export interface Finding<Selection> {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** What to select to show it. */
  readonly where?: Selection;
}

export const errorsFirst = <Selection>(
  findings: readonly Finding<Selection>[],
): Finding<Selection>[] =>
  findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));

/** All that the editor's shell knows of a game's documents. */
export interface DocumentAdapter<Doc, Selection> {
  /** What a new level starts as. */
  readonly starter: Doc;
  readonly noSelection: Selection;
  /** Checks a stored draft, which may be too unfinished for the game's own reader. */
  readonly draftSchema: v.GenericSchema<unknown, Doc>;
  /** A draft is stored as plain JSON. This makes it so, for a document that is not. */
  toDraft?(doc: Doc): unknown;
  nameOf(doc: Doc): string;
  rename(doc: Doc, name: string): Doc;
  /** The document's shapes, for a thumbnail of one that is too unfinished for its game to draw. */
  sketch(doc: Doc): readonly Box[];
  /** The document for a course, showing its level at `place`, from 0. */
  open(course: Course, place: number): Work<Doc, Selection>;
  /** The game's own format. Called only for a document without errors. */
  write(doc: Doc): Promise<Files>;
  inspect(doc: Doc): readonly Finding<Selection>[];
  /** The current level as one text, and the work with such a text in that level's place. */
  toText(work: Work<Doc, Selection>): Promise<string>;
  fromText(work: Work<Doc, Selection>, text: string): Reading<Work<Doc, Selection>>;
  /** The current level's place in its pack, from 0. */
  placeOf(work: Work<Doc, Selection>): number;
  withMarks(work: Work<Doc, Selection>, marks: Marks): Work<Doc, Selection>;
  /** A document of the current level alone, or null if that level is all that there is. */
  currentLevel(work: Work<Doc, Selection>): Doc | null;
}
