import { Refusal } from '@/lib/engine/refusal';
import { ID } from './storage/ids';
import type { Position } from './storage/schema';

const MOST_PAGE_ROWS = 100;

/** The rows of a page, for a client that asked for `limit`. */
export function pageRows(limit: number): number {
  if (Number.isInteger(limit) && limit >= 1) return Math.min(limit, MOST_PAGE_ROWS);
  throw new Refusal('malformed', 'The limit must be a whole number from 1');
}

/** A cursor is the last row's position, so it holds its place while other runs arrive. */
export function writeCursor({ standing, ticks, run_id }: Position): string {
  return `${standing}_${ticks}_${run_id}`;
}

export function readCursor(cursor: string): Position {
  const [, standing, ticks, id = ''] = /^(-?\d{1,15})_(\d{1,9})_(\w+)$/.exec(cursor) ?? [];
  return { standing: Number(standing), ticks: Number(ticks), run_id: readIdCursor(id) };
}

/** For a list in the order of its ids. */
export function readIdCursor(cursor: string): string {
  if (ID.test(cursor)) return cursor;
  throw new Refusal('malformed', 'The cursor must be the "next" of a page');
}
