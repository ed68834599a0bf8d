/** What each gesture makes of the work, given the work as it began and the drag so far. */

import type { Bounds, Placed } from '@/lib/games/windows/format/level';
import { add, selectionBounds, type WindowsWork } from './document';
import { elementsIn } from './picking';
import { pieceAt, PIECES, type Piece } from './pieces';
import { snapMove, snapPoint, type Guides, type Magnets } from './snapping';
import { between, filling, handlePoint, move, pull, resize, type Handle } from './transform';

/** In level pixels. */
export interface Drag {
  readonly from: Placed;
  readonly to: Placed;
  readonly magnets: Magnets;
  readonly shift: boolean;
  readonly alt: boolean;
}

/** The work, and the marks that explain the gesture while it lasts. */
export interface Outcome {
  readonly work: WindowsWork;
  readonly guides?: Guides;
  readonly brush?: Bounds;
}

/** A press takes hold of an element, together with the rest of the selection if it is one of them. */
export function pickUp(work: WindowsWork, index: number, shift: boolean): WindowsWork {
  if (work.selection.includes(index)) return work;
  return { ...work, selection: shift ? [...work.selection, index] : [index] };
}

/** A click selects one element alone. With Shift it adds it, or takes it out. */
export function click(work: WindowsWork, index: number, shift: boolean): WindowsWork {
  if (!shift) return { ...work, selection: [index] };
  const others = work.selection.filter((each) => each !== index);
  const wasSelected = others.length < work.selection.length;
  return { ...work, selection: wasSelected ? others : [...others, index] };
}

/** Shift keeps the move to one axis. */
export function dragSelection(work: WindowsWork, { from, to, magnets, shift }: Drag): Outcome {
  const by = { x: to.x - from.x, y: to.y - from.y };
  const snapped = snapMove(selectionBounds(work), by, magnets);
  if (!shift) return { work: move(work, snapped), guides: snapped.guides };
  const axis = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y';
  return {
    work: move(work, { x: 0, y: 0, [axis]: snapped[axis] }),
    guides: { [axis]: snapped.guides[axis] },
  };
}

/** Shift keeps the shape, and Alt the centre. */
export function dragHandle(work: WindowsWork, handle: Handle, drag: Drag): Outcome {
  const { from, to, magnets, shift, alt } = drag;
  const bounds = selectionBounds(work);
  const start = handlePoint(bounds, handle);
  const end = snapPoint({ x: start.x + to.x - from.x, y: start.y + to.y - from.y }, magnets);
  return {
    work: resize(work, pull(bounds, handle, end, { keepShape: shift, fromCentre: alt })),
    guides: { x: handle.x ? end.guides.x : undefined, y: handle.y ? end.guides.y : undefined },
  };
}

/** Selects what the brush touches. Shift keeps what was selected before. */
export function dragBrush(work: WindowsWork, { from, to, shift }: Drag): Outcome {
  const brush = between(from, to);
  const selection = new Set([...(shift ? work.selection : []), ...elementsIn(work.doc, brush)]);
  return { work: { ...work, selection: [...selection] }, brush };
}

export function stampPiece(work: WindowsWork, piece: Piece, { to, magnets }: Drag): Outcome {
  return { work: add(work, [pieceAt(piece, to, magnets)]) };
}

/** Draws a piece from corner to corner, no thinner than the grid. One with no size to change just follows. */
export function drawPiece(work: WindowsWork, piece: Piece, drag: Drag): Outcome {
  const element = PIECES[piece];
  if (!('width' in element)) return stampPiece(work, piece, drag);
  const { magnets } = drag;
  const [from, to] = [snapPoint(drag.from, magnets), snapPoint(drag.to, magnets)];
  const far = (axis: 'x' | 'y'): number =>
    Math.abs(to[axis] - from[axis]) < 1 ? from[axis] + magnets.grid : to[axis];
  const area = filling(between(from, { x: far('x'), y: far('y') }));
  return { work: add(work, [{ ...element, ...area }]), guides: to.guides };
}
