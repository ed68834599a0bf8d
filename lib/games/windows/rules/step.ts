import { overlaps } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import { RETRY } from '@/lib/engine/input';
import { newWorld, type Setup } from '@/lib/engine/world';
import { JUMP } from '../buttons';
import { deskWindow, moveWindow } from '../entities/window';
import { layoutOf } from '../world/layout';
import type { Level } from '../format/level';
import { isOnFloor, movePlayer } from './motion';
import { player } from '../entities/player';
import { WINDOW } from '../tuning';
import type { WindowsWorld } from '../world';

export function startWorld(course: Course<Level>, setup: Setup): WindowsWorld {
  const layout = layoutOf(course.levels[0].level);
  const contact = { axis: 'y', way: 1 } as const;
  return {
    ...newWorld(setup),
    course,
    levelIndex: 0,
    layout,
    player: player.create({ ...layout.start, vx: 0, vy: 0, facing: 1, contact, leaptBeside: 0 }, 0),
    window: deskWindow.create({ x: 0, y: 0, ...WINDOW }, 0),
    shift: { x: 0, y: 0 },
    jumps: 0,
    jumpsBefore: 0,
  };
}

/** A player who starts on a floor is standing on it, before the window can move under it. */
function settle(world: WindowsWorld): void {
  const { player: body } = world;
  const atRest = player.is(body, 'falling') && body.vy === 0;
  if (atRest && isOnFloor(body, world)) player.send(body, 'landed', world);
}

function readButtons(world: WindowsWorld): void {
  if (world.pressed & RETRY) player.send(world.player, 'gaveUp', world);
  if (world.pressed & JUMP) player.send(world.player, 'jumpPressed', world);
}

function checkEnds(world: WindowsWorld): void {
  const { player: body, layout, course } = world;
  if (body.y > layout.abyss) player.send(body, 'fellOut', world);
  const exited = overlaps(body, layout.exit) && player.send(body, 'reachedExit', world);
  if (exited && world.levelIndex === course.levels.length - 1) world.outcome = 'won';
}

export function step(world: WindowsWorld): void {
  settle(world);
  readButtons(world);
  moveWindow(world);
  movePlayer(world);
  checkEnds(world);
  player.wake(world.player, world);
}
