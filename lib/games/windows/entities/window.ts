import { Behaviour } from '@/lib/engine/behaviour';
import { dragOf } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { windowChart } from '@/machines/games/windows/window';
import { DRAG_CAP, SUB, TRAVEL } from '../tuning';
import type { Axis, DeskWindow, WindowsWorld } from '../world';

export const deskWindow = new Behaviour<typeof windowChart, DeskWindow, WindowsWorld>(
  windowChart,
  {},
);

/** Moves the window by this tick's drag, as far as its top speed and the desk's edges allow. */
export function moveWindow(world: WindowsWorld): void {
  const { window: body, layout } = world;
  const [dx, dy] = dragOf(world.held);
  const inLevel = (pixels: number): number => Math.round((pixels * SUB) / layout.level.zoom);
  const move = (axis: Axis, pixels: number): number => {
    const from = body[axis];
    body[axis] = clamp(from + clamp(pixels, -DRAG_CAP, DRAG_CAP), -TRAVEL[axis], TRAVEL[axis]);
    return inLevel(body[axis]) - inLevel(from);
  };
  world.shift = { x: move('x', dx), y: move('y', dy) };
  const pulled = dx !== 0 || dy !== 0;
  deskWindow.send(body, hasShifted(world) ? 'moved' : pulled ? 'blocked' : 'released', world);
  deskWindow.wake(body, world);
}

export const hasShifted = ({ shift }: WindowsWorld): boolean => shift.x !== 0 || shift.y !== 0;
