import TinyQueue from 'tinyqueue';
import { CELL, RUNNER_SPEED } from '../tuning';
import {
  ALL_WAYS,
  beside,
  canGo,
  footingAt,
  isWall,
  WAYS,
  type Cell,
  type LevelGrid,
  type Terrain,
  type Way,
} from '../world/grid';

export const TICKS_A_CELL = CELL / RUNNER_SPEED;
/** More than a dig takes, so that a dig which the route needs always looks like progress. */
const TICKS_A_DIG = 36;
/** Waiting for a hole in the way to close, or for a guard to fill it. */
const TICKS_A_WAIT = 24;

/** What has been dug so far, and the runner's row: only what lies below it can still be dug. */
export interface Digging {
  readonly holes: readonly Cell[];
  readonly row: number;
  /** Whether to count on guards standing in pits. */
  readonly overHeads?: boolean;
}

const UNTOUCHED: Digging = { holes: [], row: -1 };

/** A grid as a runner who can dig through it sees it. */
class DiggableTerrain implements Terrain {
  private readonly open: ReadonlySet<number>;

  constructor(
    private readonly grid: LevelGrid,
    private readonly digging: Digging,
  ) {
    this.open = new Set(digging.holes.map((hole) => grid.indexOf(hole)));
  }

  at(column: number, row: number): ReturnType<Terrain['at']> {
    const ground = this.grid.at(column, row);
    return ground === 'brick' && this.open.has(row * this.grid.width + column) ? 'air' : ground;
  }

  /** The cost of a step, with the digging that it takes. */
  priceOf(from: Cell, way: Way): number {
    const to = beside(from, way);
    const here = this.at(from.column, from.row);
    if (here === 'solid' || (here === 'brick' && !this.isDiggable(from))) return Infinity;
    const afloat = way !== WAYS.down && !footingAt(this, from);
    if (afloat && !footingAt(this.grid, from) && !this.mayHoldGuard(from)) return Infinity;
    if (canGo(this, from, way)) return TICKS_A_CELL + (afloat ? TICKS_A_WAIT : 0);
    if (afloat || way === WAYS.up || !this.isDiggable(to)) return Infinity;
    const shaft = Math.min(this.stairs(to, -1), this.stairs(to, 1));
    // To walk into a brick from the side, the bricks on top of it must have gone too.
    return TICKS_A_CELL + shaft + (way === WAYS.down ? 0 : this.cover(to));
  }

  /** Whether a cell is over a pit one cell wide, which a guard's head may bridge. */
  private mayHoldGuard({ column, row }: Cell): boolean {
    const isWalled = (side: number): boolean => isWall(this.grid.at(column + side, row + 1));
    return this.digging.overHeads === true && isWalled(-1) && isWalled(1);
  }

  private isDiggable({ column, row }: Cell): boolean {
    if (this.grid.level.variant !== 'classic' || row <= this.digging.row) return false;
    const top = this.at(column, row - 1);
    return this.at(column, row) === 'brick' && top !== 'solid' && top !== 'ladder';
  }

  /** The cost of a brick, and of the steps that must be cut on one side to stand and dig it. */
  private stairs(brick: Cell, side: number): number {
    let price = TICKS_A_DIG;
    let stand = { column: brick.column + side, row: brick.row - 1 };
    for (; this.isDiggable(stand); stand = { column: stand.column + side, row: stand.row - 1 })
      price += TICKS_A_DIG;
    const ground = this.at(stand.column, stand.row);
    const free = ground === 'air' || ground === 'ladder' || ground === 'pole';
    return free && footingAt(this, stand) ? price : Infinity;
  }

  private cover(brick: Cell): number {
    let price = 0;
    let top = beside(brick, WAYS.up);
    for (; this.isDiggable(top); top = beside(top, WAYS.up)) price += TICKS_A_DIG;
    return this.at(top.column, top.row) === 'brick' ? Infinity : price;
  }
}

/** Roughly how many ticks the runner needs from each cell to the nearest goal, in reading order. */
function ticksToGoals(
  grid: LevelGrid,
  goals: readonly Cell[],
  digging: Digging = UNTOUCHED,
): Float32Array {
  const terrain = new DiggableTerrain(grid, digging);
  const ticks = new Float32Array(grid.width * grid.height).fill(Infinity);
  const starts = goals.map((cell) => ({ cell, cost: 0 }));
  const queue = new TinyQueue(starts, (a, b) => a.cost - b.cost);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { cell, cost } = next;
    if (ticks[grid.indexOf(cell)] !== Infinity) continue;
    ticks[grid.indexOf(cell)] = cost;
    for (const way of ALL_WAYS) {
      const from = { column: cell.column - way.dx, row: cell.row - way.dy };
      if (ticks[grid.indexOf(from)] !== Infinity) continue;
      const price = terrain.priceOf(from, way);
      if (price < Infinity) queue.push({ cell: from, cost: cost + price });
    }
  }
  return ticks;
}

/** The goal that stands for the whole top row. Any other goal is the index of a cell. */
export const EXIT = -1;
/** How many distances are cached. */
const MOST_REMEMBERED = 8_000_000;

/** The distances on one grid, each worked out when it is first asked for. */
export class DistanceCache {
  private readonly fields = new Map<string, Float32Array>();

  constructor(readonly grid: LevelGrid) {}

  ticksTo(goal: number, digging: Digging = UNTOUCHED): Float32Array {
    const { grid, fields } = this;
    const dug = digging.holes.map((hole) => grid.indexOf(hole)).sort((a, b) => a - b);
    const key = `${goal} ${digging.row} ${digging.overHeads} ${dug.join()}`;
    const known = fields.get(key);
    if (known) return known;
    const goals = goal === EXIT ? Array.from({ length: grid.width }, (_, at) => at) : [goal];
    const cells = goals.map((index) => grid.cellAt(index));
    const field = ticksToGoals(grid, cells, digging);
    if (fields.size * field.length > MOST_REMEMBERED) fields.clear();
    fields.set(key, field);
    return field;
  }
}
