/** A level's map of areas: adding, linking and removing them. */

import type { AreaMap, Side } from './format';
import type { Cell } from './grid';
import { currentArea, changeLevel, levelOf, type GridArea, type GridWork } from './pack';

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
export const areaAt = <S>(areas: readonly GridArea<S>[], { x, y }: Cell): number =>
  areas.findIndex(({ place }) => place.x === x && place.y === y);

const turnTo = <S>({ doc, selection }: GridWork<S>, area: number): GridWork<S> => ({
  doc,
  selection: { level: selection.level, area },
});

/** Opens or walls up the door on one side of the current area, and the one that faces it. */
export function link<S>(
  work: GridWork<S>,
  map: AreaMap<S>,
  side: Side,
  isOpen: boolean,
): GridWork<S> {
  const { areas } = levelOf(work);
  const facing = new Map([
    [work.selection.area, side],
    [areaAt(areas, beside(currentArea(work).place, side)), WAYS[side].opposite],
  ]);
  return changeLevel(work, {
    areas: areas.map((area, index) => {
      const wall = facing.get(index);
      if (!wall || map.hasDoor(area.grid, wall) === isOpen) return area;
      return { ...area, grid: map.withDoor(area.grid, wall, isOpen) };
    }),
  });
}

/** Adds an area with a door to the current one, or else to another neighbour, and turns to it. */
export function addArea<S>(work: GridWork<S>, map: AreaMap<S>, place: Cell): GridWork<S> {
  const { areas } = levelOf(work);
  const neighbours = SIDES.map((side) => ({ side, area: areaAt(areas, beside(place, side)) }));
  const way =
    neighbours.find(({ area }) => area === work.selection.area) ??
    neighbours.find(({ area }) => area >= 0);
  const added = changeLevel(work, { areas: [...areas, { ...map.blank, place }] });
  const turned = turnTo(added, areas.length);
  return way ? link(turned, map, way.side, true) : turned;
}

/** Removes the current area, and walls up the doors that led to it. */
export function removeArea<S>(work: GridWork<S>, map: AreaMap<S>): GridWork<S> {
  const sealed = SIDES.reduce((each, side) => link(each, map, side, false), work);
  const areas = levelOf(sealed).areas.toSpliced(work.selection.area, 1);
  return turnTo(changeLevel(sealed, { areas }), 0);
}
