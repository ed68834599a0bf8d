import type { Box } from '@/lib/engine/collision';
import type { Solid } from './layout';

/**
 * Moves a box along one axis until something stops it, and returns what did. Every solid in its lane
 * is tested against the whole move, so no speed carries it through one. Sticky wins a tie.
 */
export function slideAmong(
  solids: readonly Solid[],
  body: Box,
  axis: 'x' | 'y',
  distance: number,
): Solid | null {
  if (distance === 0) return null;
  const isAcross = axis === 'x';
  const { x, y, width, height } = body;
  let room = Math.abs(distance);
  let stop: Solid | null = null;
  for (const solid of solids) {
    // How far clear the solid is, on each side of the body. It is negative where they overlap.
    const right = solid.x - x - width;
    const left = x - solid.x - solid.width;
    const below = solid.y - y - height;
    const above = y - solid.y - solid.height;
    if (isAcross ? below >= 0 || above >= 0 : right >= 0 || left >= 0) continue;
    const gap = distance > 0 ? (isAcross ? right : below) : isAcross ? left : above;
    if (gap >= 0 && (gap < room || (gap === room && stop !== null && solid.surface === 'sticky'))) {
      room = gap;
      stop = solid;
    }
  }
  if (isAcross) body.x += Math.sign(distance) * room;
  else body.y += Math.sign(distance) * room;
  return stop;
}

/** Whether a box has something right beside it, one way along an axis. */
export const isAgainst = (
  solids: readonly Solid[],
  { x, y, width, height }: Box,
  axis: 'x' | 'y',
  way: number,
): boolean => slideAmong(solids, { x, y, width, height }, axis, way) !== null;
