/** A level being edited. Every operation gives a new work, and shares what it did not change. */

import type { LevelInfo } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { boundsOf, type Bounds, type Element, type Level } from '@/lib/games/windows/format/level';

/** Places in the level's `elements`. */
export type Selection = readonly number[];

/** A pack's own name and marks, and its levels on either side of the one that is being edited. */
export interface Pack extends LevelInfo {
  readonly before: readonly Level[];
  readonly after: readonly Level[];
}

/** The level on the whiteboard, with the rest of its pack if it is in one. */
export interface WindowsDoc extends Level {
  readonly pack?: Pack;
}

export interface WindowsWork {
  readonly doc: WindowsDoc;
  readonly selection: Selection;
}

/** The spawn and the exit: a level has one of each, and no more. */
export const isMarker = ({ kind }: Element): boolean => kind === 'spawn' || kind === 'exit';

export function selected({ doc, selection }: WindowsWork): Element[] {
  return selection.flatMap((index) => doc.elements[index] ?? []);
}

export const selectionBounds = (work: WindowsWork): Bounds => boundsOf(selected(work));

export function selectAll({ doc }: WindowsWork): WindowsWork {
  return { doc, selection: [...doc.elements.keys()] };
}

/** Selects the element after or before the selection, going round at the ends. */
export function selectNext({ doc, selection }: WindowsWork, step: 1 | -1): WindowsWork {
  const count = doc.elements.length;
  const from = selection.at(-1) ?? (step > 0 ? -1 : 0);
  return { doc, selection: count > 0 ? [(from + step + count) % count] : [] };
}

function alike(a: object, b: object): boolean {
  const before = new Map(Object.entries(a));
  return Object.entries(b).every(([key, value]) => before.get(key) === value);
}

/** Gives the same work if nothing changes, so that an idle gesture is no step to undo. */
export function changeSelected(
  work: WindowsWork,
  change: (element: Element) => Element,
): WindowsWork {
  const elements = [...work.doc.elements];
  let changed = false;
  for (const index of work.selection) {
    const before = elements[index];
    const after = before && change(before);
    if (!before || !after || alike(before, after)) continue;
    elements[index] = after;
    changed = true;
  }
  return changed ? { ...work, doc: { ...work.doc, elements } } : work;
}

export function changeLevel(work: WindowsWork, change: Partial<WindowsDoc>): WindowsWork {
  return alike(work.doc, change) ? work : { ...work, doc: { ...work.doc, ...change } };
}

/** Adds elements on top, and selects them. A spawn or an exit takes the place of the old one. */
export function add(work: WindowsWork, added: readonly Element[]): WindowsWork {
  if (added.length === 0) return work;
  const replaced = new Set(added.filter(isMarker).map(({ kind }) => kind));
  const kept = work.doc.elements.filter(({ kind }) => !replaced.has(kind));
  if (kept.length + added.length > LIMITS.elements) {
    const limit = LIMITS.elements.toLocaleString('en');
    throw new Refusal('too-large', `A level has a limit of ${limit} elements`);
  }
  return {
    doc: { ...work.doc, elements: [...kept, ...added] },
    selection: added.map((_, index) => kept.length + index),
  };
}

export function remove(work: WindowsWork): WindowsWork {
  if (work.selection.length === 0) return work;
  const gone = new Set(work.selection);
  const elements = work.doc.elements.filter((_, index) => !gone.has(index));
  return { doc: { ...work.doc, elements }, selection: [] };
}

/** Puts the selection in front of, or behind, the other elements. */
export function restack(work: WindowsWork, where: 'front' | 'back'): WindowsWork {
  const moved = selected(work);
  const rest = remove(work);
  if (where === 'front') return add(rest, moved);
  const doc = { ...work.doc, elements: [...moved, ...rest.doc.elements] };
  return { doc, selection: [...moved.keys()] };
}

/** Puts an image in the level, once, under `name` or the nearest free name, and gives its id. */
export function withImage(work: WindowsWork, name: string, url: string): [WindowsWork, id: string] {
  const { images } = work.doc;
  for (const [id, known] of images) if (known === url) return [work, id];
  const named = new Set(work.doc.elements.map((each) => each.kind === 'image' && each.image));
  let id = name;
  for (let copy = 2; images.has(id) || named.has(id); copy++) id = `${copy}-${name}`;
  return [changeLevel(work, { images: new Map(images).set(id, url) }), id];
}
