/** Steps are uneven in time, so each body is drawn gliding after its position at a steady speed. */

import { is } from '@/lib/engine/behaviour';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { approach } from '@/lib/engine/numbers';
import { STEPS_PER_SECOND } from '@/machines/games/runner/steps';
import { CELL } from '../tuning';
import type { ClassicWorld } from '../world';
import { MOVES_BY_STEP } from './guard-moves';
import { CELL_UNITS, STRIDE } from './motion';
import type { Glider, Position } from '../world/classic';

/** A cell's length and a move's along one axis, in the classic rules' units. */
interface Axis {
  readonly cellUnits: number;
  readonly stride: number;
}

const ACROSS: Axis = { cellUnits: CELL_UNITS.dx, stride: STRIDE.dx };
const DOWN: Axis = { cellUnits: CELL_UNITS.dy, stride: STRIDE.dy };

/** Behind by more than this, as after a dig has centred the runner, a body hurries. */
const MOST_LAG = CELL / 3;

function glideAlong(
  { cellUnits, stride }: Axis,
  from: number,
  cell: number,
  offset: number,
  movesAStep: number,
): number {
  const to = cell * CELL + Math.round((offset * CELL) / cellUnits);
  if (to === from) return from;
  const perStep = (movesAStep * stride * CELL) / cellUnits;
  const speed = Math.ceil((perStep * STEPS_PER_SECOND) / TICKS_PER_SECOND);
  return approach(from, to, Math.max(speed, Math.abs(to - from) - MOST_LAG));
}

function glide(body: Glider, { column, row, dx, dy }: Position, movesAStep: number): void {
  const x = glideAlong(ACROSS, body.x, column, dx, movesAStep);
  const y = glideAlong(DOWN, body.y, row, dy, movesAStep);
  body.travelled += Math.max(Math.abs(x - body.x), Math.abs(y - body.y));
  body.x = x;
  body.y = y;
}

export function glideAll({ player, classic: { runner, guards } }: ClassicWorld): void {
  // When play stops, everyone is shown just where the rules have them.
  const haste = is(player, 'alive') ? 1 : CELL;
  glide(player, runner, haste);
  const [a, b, c] = MOVES_BY_STEP[guards.length - 1] ?? [0, 0, 0];
  for (const each of guards) glide(each, each, (haste * (a + b + c)) / (3 * guards.length));
}
