import TinyQueue from 'tinyqueue';
import { trackOf } from '../level/features';
import type { Cell } from '../level/map';
import { type Spot, type SpotKind, type Terrain } from '../world/terrain';

const TICKS_A_TILE = 5.5;
/** How many tiles up and across the rider gets from each kind of foothold. */
const JUMP_REACH = { up: 4, across: 4 };
const SPRING_REACH = { up: 8, across: 5 };
const WALL_REACH = { up: 3, across: 4 };
/** How much further across a dash carries, and how far a cannonball is worth bouncing on. */
const DASH_TILES = 5;
const BALL_TILES = 30;
/** The things that the rider can jump, bounce or be lifted from. */
const FOOTHOLDS: readonly SpotKind[] = ['platform', 'bat', 'crumble', 'bell', 'saw', 'cannon'];
/** The cost of a step that no foothold is near, and of one through a hazard, in plain steps. */
const FLIGHT_PRICE = { up: 60, across: 4 };
const HAZARD_PRICE = 12;

/** The cells along a thing's track or a cannon's line of fire, or the one cell of any other thing. */
function cellsCrossed(spot: Spot): Cell[] {
  const {
    kind,
    column,
    row,
    numbers: [way = 0],
  } = spot;
  const [across, down] = kind === 'cannon' ? [way * BALL_TILES, 0] : trackOf(spot);
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: column + Math.round((across * step) / steps),
    row: row + Math.round((down * step) / steps),
  }));
}

/** Marks the cells that a jump, bounce or spring from some foothold can reach. */
function withinReach(terrain: Terrain): Uint8Array {
  const { width, height } = terrain.map;
  const reached = new Uint8Array(width * height);
  const isOpen = (column: number, row: number): boolean =>
    terrain.contains(column, row) && !terrain.walls.has(column, row);
  const extra = terrain.canDash ? DASH_TILES : 0;
  const markAbove = ({ column, row }: Cell, reach: typeof JUMP_REACH): void => {
    for (let y = row - 1; y >= row - reach.up && isOpen(column, y); y--) {
      for (const way of [-1, 1]) {
        for (
          let x = column;
          Math.abs(x - column) <= reach.across + extra && isOpen(x, y);
          x += way
        ) {
          reached[y * width + x] = 1;
        }
      }
    }
  };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const isByWall = terrain.grips.has(column - 1, row) || terrain.grips.has(column + 1, row);
      if (terrain.floors.has(column, row)) markAbove({ column, row }, JUMP_REACH);
      else if (terrain.canWallJump && isByWall) markAbove({ column, row: row + 1 }, WALL_REACH);
    }
  }
  for (const spot of terrain.spots) {
    if (spot.kind === 'spring') markAbove({ ...spot, row: spot.row + 1 }, SPRING_REACH);
    if (FOOTHOLDS.includes(spot.kind)) {
      for (const cell of cellsCrossed(spot)) markAbove(cell, JUMP_REACH);
    }
  }
  return reached;
}

/**
 * Roughly how many ticks each cell is from the nearest goal, in reading order. Falling is cheap and
 * climbing needs a foothold, so the figures follow the route that a map intends.
 */
export function ticksToGoal(terrain: Terrain, goals: readonly Cell[]): Float64Array {
  const { width, height } = terrain.map;
  const reach = withinReach(terrain);
  const ticks = new Float64Array(width * height).fill(Infinity);
  const starts = goals.map(({ column, row }) => ({ column, row, cost: 0 }));
  const queue = new TinyQueue(starts, (a, b) => a.cost - b.cost);

  for (let next = queue.pop(); next; next = queue.pop()) {
    const { column, row, cost } = next;
    const index = row * width + column;
    if (!terrain.contains(column, row) || terrain.walls.has(column, row)) continue;
    if (ticks[index] !== Infinity) continue;
    ticks[index] = cost;

    const hazard = terrain.hazards.has(column, row);
    const step = TICKS_A_TILE * (hazard ? HAZARD_PRICE : 1);
    const across = cost + step * (reach[index] ? 1 : FLIGHT_PRICE.across);
    const up = cost + step * (reach[index] ? 1 : FLIGHT_PRICE.up);
    queue.push({ column: column - 1, row, cost: across });
    queue.push({ column: column + 1, row, cost: across });
    queue.push({ column, row: row + 1, cost: up });
    queue.push({ column, row: row - 1, cost: cost + step / 3 });
  }
  return ticks;
}
