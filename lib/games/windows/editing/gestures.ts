/** What each gesture makes of the board, given the board as it began and the drag so far. */

import type { Bounds, Placed } from '../format/level';
import { add, selectionBounds, type Board } from './board';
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

/** The board, and the marks that explain the gesture while it lasts. */
export interface Outcome {
  readonly board: Board;
  readonly guides?: Guides;
  readonly brush?: Bounds;
}

/** A press takes hold of an element, together with the rest of the selection if it is one of them. */
export function pickUp(board: Board, index: number, shift: boolean): Board {
  if (board.selection.includes(index)) return board;
  return { ...board, selection: shift ? [...board.selection, index] : [index] };
}

/** A click selects one element alone. With Shift it adds it, or takes it out. */
export function click(board: Board, index: number, shift: boolean): Board {
  if (!shift) return { ...board, selection: [index] };
  const others = board.selection.filter((each) => each !== index);
  const wasSelected = others.length < board.selection.length;
  return { ...board, selection: wasSelected ? others : [...others, index] };
}

/** Shift keeps the move to one axis. */
export function dragSelection(board: Board, { from, to, magnets, shift }: Drag): Outcome {
  const by = { x: to.x - from.x, y: to.y - from.y };
  const snapped = snapMove(selectionBounds(board), by, magnets);
  if (!shift) return { board: move(board, snapped), guides: snapped.guides };
  const axis = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y';
  return {
    board: move(board, { x: 0, y: 0, [axis]: snapped[axis] }),
    guides: { [axis]: snapped.guides[axis] },
  };
}

/** Shift keeps the shape, and Alt the centre. */
export function dragHandle(board: Board, handle: Handle, drag: Drag): Outcome {
  const { from, to, magnets, shift, alt } = drag;
  const bounds = selectionBounds(board);
  const start = handlePoint(bounds, handle);
  const end = snapPoint({ x: start.x + to.x - from.x, y: start.y + to.y - from.y }, magnets);
  return {
    board: resize(board, pull(bounds, handle, end, { keepShape: shift, fromCentre: alt })),
    guides: { x: handle.x ? end.guides.x : undefined, y: handle.y ? end.guides.y : undefined },
  };
}

/** Selects what the brush touches. Shift keeps what was selected before. */
export function dragBrush(board: Board, { from, to, shift }: Drag): Outcome {
  const brush = between(from, to);
  const selection = new Set([...(shift ? board.selection : []), ...elementsIn(board.doc, brush)]);
  return { board: { ...board, selection: [...selection] }, brush };
}

export function stampPiece(board: Board, piece: Piece, { to, magnets }: Drag): Outcome {
  return { board: add(board, [pieceAt(piece, to, magnets)]) };
}

/** Draws a piece from corner to corner, no thinner than the grid. The spawn and exit just follow. */
export function drawPiece(board: Board, piece: Piece, drag: Drag): Outcome {
  const element = PIECES[piece];
  if (!('width' in element)) return stampPiece(board, piece, drag);
  const { magnets } = drag;
  const [from, to] = [snapPoint(drag.from, magnets), snapPoint(drag.to, magnets)];
  const far = (axis: 'x' | 'y'): number =>
    Math.abs(to[axis] - from[axis]) < 1 ? from[axis] + magnets.grid : to[axis];
  const area = filling(between(from, { x: far('x'), y: far('y') }));
  return { board: add(board, [{ ...element, ...area }]), guides: to.guides };
}
