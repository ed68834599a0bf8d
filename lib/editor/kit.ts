import type * as z from 'zod/mini';
import type { Reading, SourceFile } from '@/lib/engine/level';

/** Something amiss in a document. An error stops it from being played or saved. */
export interface Finding<Selection> {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** What to select to show it. */
  readonly where?: Selection;
}

/** All that the editor's shell knows of a game's documents. */
export interface Kit<Doc, Selection> {
  /** What a new level starts as. */
  readonly starter: Doc;
  readonly noSelection: Selection;
  /** Checks a stored draft, which may be too unfinished for the game's own reader. */
  readonly draftSchema: z.ZodMiniType<Doc>;
  /** Of saved files, with its dot. */
  readonly extension: string;
  nameOf(doc: Doc): string;
  read(file: SourceFile): Reading<Doc>;
  /** The game's own format. Called only for a document without errors. */
  write(doc: Doc): Promise<string>;
  inspect(doc: Doc): readonly Finding<Selection>[];
}
