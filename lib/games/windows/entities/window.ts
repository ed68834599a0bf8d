import { Behaviour } from '@/lib/engine/behaviour';
import { dragOf } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { windowChart } from '@/machines/games/windows/window';
import type { Box } from '@/lib/engine/collision';
import { RESIZE } from '../buttons';
import { DRAG_CAP, SHAKE, TRAVEL, WINDOW } from '../tuning';
import { isResizable } from '../format/layout';
import { tryMovement } from '../world/pushing';
import { inLevel, terrainOf } from '../world/terrain';
import { shakeCrates } from './crate';
import type { Axis, DeskWindow, WindowsWorld } from '../world';

export const NO_SHIFT = { x: 0, y: 0 } as const;

export const deskWindow = new Behaviour<typeof windowChart, DeskWindow, WindowsWorld>(
  windowChart,
  {},
);

type Measure = keyof Box;

/** The least and the most that each of the window's measures can be, given the others. */
export function rangeOf({ window, layout }: WindowsWorld, measure: Measure): [number, number] {
  const [axis, size] =
    measure === 'x' || measure === 'width' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const deskEdge = WINDOW[size] + TRAVEL[axis];
  if (measure === axis) return [-TRAVEL[axis], deskEdge - window[size]];
  const least = layout.frame?.least[size] ?? WINDOW[size];
  return [least, Math.min(WINDOW[size], deskEdge - window[axis])];
}

/**
 * Changes one measure by as many of some desk pixels as there is room for. Returns the change in the
 * level's sub-pixels.
 */
function adjust(world: WindowsWorld, measure: Measure, pixels: number): number {
  if (pixels === 0) return 0;
  const { window: body, layout } = world;
  const from = body[measure];
  const isMove = measure === 'x' || measure === 'y';
  const axis = measure === 'x' || measure === 'width' ? 'x' : 'y';
  const [least, most] = rangeOf(world, measure);
  const goal = clamp(from + clamp(pixels, -DRAG_CAP, DRAG_CAP), least, most);
  for (let to = goal; to !== from; to -= Math.sign(goal - from)) {
    const change = inLevel(layout, to) - inLevel(layout, from);
    body[measure] = to;
    // A move takes the frame along, so it changes the terrain only where something is pinned.
    if (isMove && layout.pinned.length + world.popUps.length === 0) return change;
    const terrain = terrainOf(world, body);
    const [anchor, distance] = isMove ? (['desk', -change] as const) : (['edge', change] as const);
    if (tryMovement(world, { anchor, axis, distance, terrain })) return change;
  }
  body[measure] = from;
  return 0;
}

/** Shakes the crates on each tick that the window goes on, once it has gone far enough one way. */
function swing(world: WindowsWorld, axis: Axis, pixels: number): void {
  const { window: body } = world;
  const { x, y } = body.swing;
  const before = axis === 'x' ? x : y;
  const enough = axis === 'x' ? SHAKE.x : SHAKE.y;
  const hasEnded = Math.abs(before) === enough && before * pixels <= 0;
  const swung = clamp((hasEnded ? 0 : before) + pixels, -enough, enough);
  body.swing = axis === 'x' ? { x: swung, y } : { x, y: swung };
  if (Math.abs(swung) === enough) shakeCrates(world, axis);
}

/** Moves or resizes the window by this tick's drag, as far as there is room. */
export function moveWindow(world: WindowsWorld): void {
  const { window: body, player } = world;
  const [dx, dy] = dragOf(world.held);
  const isResizing = Boolean(world.held & RESIZE) && isResizable(world.layout);
  const from = { x: body.x, y: body.y };
  const playerFrom = { x: player.x, y: player.y };
  const x = adjust(world, isResizing ? 'width' : 'x', dx);
  const y = adjust(world, isResizing ? 'height' : 'y', dy);
  world.shift = isResizing ? NO_SHIFT : { x, y };
  world.pushed = isResizing ? NO_SHIFT : { x: player.x - playerFrom.x, y: player.y - playerFrom.y };
  if (world.crates.length > 0) {
    swing(world, 'y', body.y - from.y);
    swing(world, 'x', body.x - from.x);
  }
  if (x !== 0 || y !== 0) deskWindow.send(body, isResizing ? 'resized' : 'moved', world);
  else deskWindow.send(body, dx !== 0 || dy !== 0 ? 'blocked' : 'released', world);
  deskWindow.wake(body, world);
}

export const hasShifted = ({ shift }: WindowsWorld): boolean => shift.x !== 0 || shift.y !== 0;
