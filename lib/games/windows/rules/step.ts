import type { Course } from '@/lib/engine/course';
import { RETRY } from '@/lib/engine/input';
import { newWorld, type Setup } from '@/lib/engine/world';
import { JUMP } from '../buttons';
import { moveCrates } from '../entities/crate';
import { furnish, STARTING_WINDOW } from '../entities/furnish';
import { focusPopUps } from '../entities/pop-up';
import { deskWindow, moveWindow, NO_SHIFT } from '../entities/window';
import { workGates } from '../entities/wiring';
import { isIn } from '../world/terrain';
import { layoutOf } from '../format/layout';
import type { Level } from '../format/level';
import { isOnFloor, movePlayer } from './motion';
import { player } from '../entities/player';
import { SPIKE_INSET } from '../tuning';
import type { WindowsWorld } from '../world';

export function startWorld(course: Course<Level>, setup: Setup): WindowsWorld {
  const layout = layoutOf(course.levels[0].level);
  const contact = { axis: 'y', way: 1 } as const;
  return newWorld(setup, {
    course,
    levelIndex: 0,
    layout,
    player: player.create({ ...layout.start, vx: 0, vy: 0, facing: 1, contact, leaptBeside: 0 }, 0),
    window: deskWindow.create(STARTING_WINDOW, 0),
    ...furnish(layout, 0),
    shift: NO_SHIFT,
    pushed: NO_SHIFT,
    jumps: 0,
    jumpsBefore: 0,
  });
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

function isOnSpikes(world: WindowsWorld): boolean {
  const { x, y, width, height } = world.player;
  const core = {
    x: x + SPIKE_INSET,
    y: y + SPIKE_INSET,
    width: width - 2 * SPIKE_INSET,
    height: height - 2 * SPIKE_INSET,
  };
  return world.layout.spikes.some((spikes) => isIn(world, core, spikes));
}

function checkEnds(world: WindowsWorld): void {
  const { player: body, layout, course } = world;
  if (body.y > layout.abyss) player.send(body, 'fellOut', world);
  if (isOnSpikes(world)) player.send(body, 'spiked', world);
  const exited = isIn(world, body, layout.exit) && player.send(body, 'reachedExit', world);
  if (exited && world.levelIndex === course.levels.length - 1) world.outcome = 'won';
}

export function step(world: WindowsWorld): void {
  settle(world);
  readButtons(world);
  moveWindow(world);
  moveCrates(world);
  movePlayer(world);
  focusPopUps(world);
  workGates(world);
  checkEnds(world);
  player.wake(world.player, world);
}
