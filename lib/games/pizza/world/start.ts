import type { Cell } from '../level/map';
import { Ground, type Terrain } from './terrain';

/** The leftmost, then lowest, free cell that has a floor under it and no entity in it. */
function firstSafeFooting(terrain: Terrain): Cell | undefined {
  const { width, height } = terrain.map;
  const occupied = new Set(terrain.spots.map(({ column, row }) => row * width + column));
  for (let column = 0; column < width; column++) {
    for (let row = height - 1; row >= 0; row--) {
      const free = terrain.at(column, row) === Ground.air && !occupied.has(row * width + column);
      if (free && terrain.floors.has(column, row + 1)) return { column, row };
    }
  }
  return undefined;
}

/** Where a map begins: its spawn, else its lowest `P`, else the first safe footing. */
export function findStart(terrain: Terrain): Cell | undefined {
  return terrain.map.spawn ?? terrain.cellsOf(Ground.exitBack).at(-1) ?? firstSafeFooting(terrain);
}

/** Where the rider enters a map: at the arrival that a link names, if a body fits there. */
export function findEntry(terrain: Terrain, arrival?: Cell): Cell {
  const fits = ({ column, row }: Cell): boolean =>
    terrain.contains(column, row) && !terrain.walls.has(column, row);
  const entry = arrival && fits(arrival) ? arrival : findStart(terrain);
  if (!entry) throw new Error(`"${terrain.map.name}" has nowhere to start`);
  return entry;
}
