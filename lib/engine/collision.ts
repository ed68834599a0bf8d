/** A rectangle in whole units, from its top left corner, y downward. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const centreX = (box: Box): number => box.x + (box.width >> 1);
export const centreY = (box: Box): number => box.y + (box.height >> 1);
export const bottom = (box: Box): number => box.y + box.height;

/** Boxes that only share an edge do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A question about the cells of a square grid, which must have an answer outside the map too. */
export interface CellTest {
  readonly size: number;
  has(column: number, row: number): boolean;
}

/** Whether the box covers any part of a cell that passes the test. */
export function touches(cells: CellTest, { x, y, width, height }: Box): boolean {
  const { size } = cells;
  for (let row = Math.floor(y / size); row * size < y + height; row++) {
    for (let column = Math.floor(x / size); column * size < x + width; column++) {
      if (cells.has(column, row)) return true;
    }
  }
  return false;
}

/**
 * How much of `distance` a box can go along one axis. Every line of cells that its leading edge
 * enters is tested, so no speed carries it through a wall. Cells that it is already in never stop
 * it, which is also what makes a one-way floor.
 */
export function sweep(cells: CellTest, box: Box, axis: 'x' | 'y', distance: number): number {
  if (distance === 0) return 0;
  const { size } = cells;
  const sideways = axis === 'x';
  const way = Math.sign(distance);
  const start = sideways ? box.x : box.y;
  const edge = way < 0 ? start : start + (sideways ? box.width : box.height);

  let boundary = way < 0 ? Math.floor(edge / size) : Math.ceil(edge / size);
  for (; (boundary * size - edge) * way < distance * way; boundary += way) {
    const line = way < 0 ? boundary - 1 : boundary;
    const from = sideways ? box.y : box.x;
    const to = from + (sideways ? box.height : box.width);
    for (let across = Math.floor(from / size); across * size < to; across++) {
      if (sideways ? cells.has(line, across) : cells.has(across, line)) {
        return boundary * size - edge;
      }
    }
  }
  return distance;
}

/** Moves a box as far along an axis as the cells allow, and says whether they stopped it. */
export function slide(cells: CellTest, box: Box, axis: 'x' | 'y', distance: number): boolean {
  const allowed = sweep(cells, box, axis, distance);
  if (axis === 'x') box.x += allowed;
  else box.y += allowed;
  return allowed !== distance;
}
