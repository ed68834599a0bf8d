/** A level's map of boards: adding, linking and removing them. */

import type { Areas, Side } from './format';
import type { Cell } from './grid';
import { boardOf, changeLevel, levelOf, type Board, type GridWork } from './pack';

export const SIDES = ['north', 'east', 'south', 'west'] as const;

const WAYS: Readonly<Record<Side, Cell & { opposite: Side }>> = {
  north: { x: 0, y: -1, opposite: 'south' },
  east: { x: 1, y: 0, opposite: 'west' },
  south: { x: 0, y: 1, opposite: 'north' },
  west: { x: -1, y: 0, opposite: 'east' },
};

export const beside = ({ x, y }: Cell, side: Side): Cell => ({
  x: x + WAYS[side].x,
  y: y + WAYS[side].y,
});

/** -1 where there is none. */
export const boardAt = <S>(boards: readonly Board<S>[], { x, y }: Cell): number =>
  boards.findIndex(({ place }) => place.x === x && place.y === y);

const turnTo = <S>({ doc, selection }: GridWork<S>, board: number): GridWork<S> => ({
  doc,
  selection: { level: selection.level, board },
});

/** Opens or walls up the door on one side of the board in hand, and the one that faces it. */
export function link<S>(
  work: GridWork<S>,
  areas: Areas<S>,
  side: Side,
  isOpen: boolean,
): GridWork<S> {
  const { boards } = levelOf(work);
  const facing = new Map([
    [work.selection.board, side],
    [boardAt(boards, beside(boardOf(work).place, side)), WAYS[side].opposite],
  ]);
  return changeLevel(work, {
    boards: boards.map((board, index) => {
      const wall = facing.get(index);
      if (!wall || areas.hasDoor(board.grid, wall) === isOpen) return board;
      return { ...board, grid: areas.withDoor(board.grid, wall, isOpen) };
    }),
  });
}

/** Adds a board with a door to the one in hand, or else to another neighbour, and turns to it. */
export function addArea<S>(work: GridWork<S>, areas: Areas<S>, place: Cell): GridWork<S> {
  const { boards } = levelOf(work);
  const neighbours = SIDES.map((side) => ({ side, board: boardAt(boards, beside(place, side)) }));
  const way =
    neighbours.find(({ board }) => board === work.selection.board) ??
    neighbours.find(({ board }) => board >= 0);
  const added = changeLevel(work, { boards: [...boards, { ...areas.blank, place }] });
  const turned = turnTo(added, boards.length);
  return way ? link(turned, areas, way.side, true) : turned;
}

/** Removes the board in hand, and walls up the doors that led to it. */
export function removeArea<S>(work: GridWork<S>, areas: Areas<S>): GridWork<S> {
  const sealed = SIDES.reduce((each, side) => link(each, areas, side, false), work);
  const boards = levelOf(sealed).boards.toSpliced(work.selection.board, 1);
  return turnTo(changeLevel(sealed, { boards }), 0);
}
