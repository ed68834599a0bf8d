/** A level being edited. Every operation gives a new board, and shares what it did not change. */

import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { boundsOf, type Bounds, type Element, type Level } from '../format/level';

/** Places in the level's `elements`. */
export type Selection = readonly number[];

export interface Board {
  readonly doc: Level;
  readonly selection: Selection;
}

/** The spawn and the exit: a level has one of each, and they have no size to change. */
export const isMarker = ({ kind }: Element): boolean => kind === 'spawn' || kind === 'exit';

export function selected({ doc, selection }: Board): Element[] {
  return selection.flatMap((index) => doc.elements[index] ?? []);
}

export const selectionBounds = (board: Board): Bounds => boundsOf(selected(board));

export function selectAll({ doc }: Board): Board {
  return { doc, selection: [...doc.elements.keys()] };
}

/** Selects the element after or before the selection, going round at the ends. */
export function selectNext({ doc, selection }: Board, step: 1 | -1): Board {
  const count = doc.elements.length;
  const from = selection.at(-1) ?? (step > 0 ? -1 : 0);
  return { doc, selection: count > 0 ? [(from + step + count) % count] : [] };
}

function alike(a: object, b: object): boolean {
  const before = new Map(Object.entries(a));
  return Object.entries(b).every(([key, value]) => before.get(key) === value);
}

/** Gives the same board if nothing changes, so that an idle gesture is no step to undo. */
export function changeSelected(board: Board, change: (element: Element) => Element): Board {
  const elements = [...board.doc.elements];
  let changed = false;
  for (const index of board.selection) {
    const before = elements[index];
    const after = before && change(before);
    if (!before || !after || alike(before, after)) continue;
    elements[index] = after;
    changed = true;
  }
  return changed ? { ...board, doc: { ...board.doc, elements } } : board;
}

export function changeLevel(board: Board, change: Partial<Level>): Board {
  return alike(board.doc, change) ? board : { ...board, doc: { ...board.doc, ...change } };
}

/** Adds elements on top, and selects them. A spawn or an exit takes the place of the old one. */
export function add(board: Board, added: readonly Element[]): Board {
  if (added.length === 0) return board;
  const replaced = new Set(added.filter(isMarker).map(({ kind }) => kind));
  const kept = board.doc.elements.filter(({ kind }) => !replaced.has(kind));
  if (kept.length + added.length > LIMITS.elements) {
    const limit = LIMITS.elements.toLocaleString('en');
    throw new Refusal('too-large', `A level has a limit of ${limit} elements`);
  }
  return {
    doc: { ...board.doc, elements: [...kept, ...added] },
    selection: added.map((_, index) => kept.length + index),
  };
}

export function remove(board: Board): Board {
  if (board.selection.length === 0) return board;
  const gone = new Set(board.selection);
  const elements = board.doc.elements.filter((_, index) => !gone.has(index));
  return { doc: { ...board.doc, elements }, selection: [] };
}

/** Puts the selection in front of, or behind, the other elements. */
export function restack(board: Board, where: 'front' | 'back'): Board {
  const moved = selected(board);
  const rest = remove(board);
  if (where === 'front') return add(rest, moved);
  const doc = { ...board.doc, elements: [...moved, ...rest.doc.elements] };
  return { doc, selection: [...moved.keys()] };
}

/** Puts an image in the level, once, under `name` or the nearest free name, and gives its id. */
export function withImage(board: Board, name: string, url: string): [Board, id: string] {
  const { images } = board.doc;
  for (const [id, known] of images) if (known === url) return [board, id];
  const named = new Set(board.doc.elements.map((each) => each.kind === 'image' && each.image));
  let id = name;
  for (let copy = 2; images.has(id) || named.has(id); copy++) id = `${copy}-${name}`;
  return [changeLevel(board, { images: new Map(images).set(id, url) }), id];
}
