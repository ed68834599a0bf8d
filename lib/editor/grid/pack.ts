/** The grid editor's document: a pack of levels, each of one area or of a map of several. */

import type { LevelInfo } from '@/lib/engine/level';
import type { Work } from '../document';
import type { Cell, Grid, Region } from './grid';

export interface GridArea<Settings> {
  readonly grid: Grid;
  /** All that its game's format holds besides the grid. */
  readonly settings: Settings;
  /** Where it lies on its level's map. */
  readonly place: Cell;
}

export interface GridLevel<Settings> extends LevelInfo {
  readonly areas: readonly GridArea<Settings>[];
}

/** Its own name and marks are the campaign's, and count only when it has several levels. */
export interface GridPack<Settings> extends LevelInfo {
  readonly levels: readonly GridLevel<Settings>[];
}

/** A piece that was moved or pasted. Until the grid changes, it can move on and leave no hole. */
export interface Floating {
  readonly piece: Grid;
  readonly under: Grid;
  readonly result: Grid;
}

export interface Focus {
  readonly level: number;
  readonly area: number;
  readonly region?: Region;
  readonly floating?: Floating;
}

export type GridWork<Settings> = Work<GridPack<Settings>, Focus>;

export const ORIGIN: Cell = { x: 0, y: 0 };

function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new Error(`The document has nothing at ${index}`);
  return item;
}

export const packOf = <S>(level: GridLevel<S>): GridPack<S> => ({
  name: '',
  about: '',
  marks: null,
  levels: [level],
});

export const levelOf = <S>({ doc, selection }: GridWork<S>): GridLevel<S> =>
  at(doc.levels, selection.level);

export const currentArea = <S>(work: GridWork<S>): GridArea<S> =>
  at(levelOf(work).areas, work.selection.area);

export function changeLevel<S>(work: GridWork<S>, change: Partial<GridLevel<S>>): GridWork<S> {
  const levels = work.doc.levels.with(work.selection.level, { ...levelOf(work), ...change });
  return { ...work, doc: { ...work.doc, levels } };
}

export function changeArea<S>(work: GridWork<S>, change: Partial<GridArea<S>>): GridWork<S> {
  const area = { ...currentArea(work), ...change };
  return changeLevel(work, { areas: levelOf(work).areas.with(work.selection.area, area) });
}

/** The same grid is no change, and so no step to undo. */
export const withGrid = <S>(work: GridWork<S>, grid: Grid): GridWork<S> =>
  grid === currentArea(work).grid ? work : changeArea(work, { grid });

export function withRegion<S>(
  work: GridWork<S>,
  region?: Region,
  floating?: Floating,
): GridWork<S> {
  return { ...work, selection: { ...work.selection, region, floating } };
}

/** Shows one of some levels. The same levels are no change, and so no step to undo. */
export const withLevels = <S>(
  { doc }: GridWork<S>,
  levels: readonly GridLevel<S>[],
  level: number,
): GridWork<S> => ({
  doc: levels === doc.levels ? doc : { ...doc, levels },
  selection: { level, area: 0 },
});
