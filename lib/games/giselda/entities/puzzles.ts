/** Doors, blocks and switches. */

import { Behaviour, is, stateOf, wake } from '@/lib/engine/behaviour';
import { centreX, centreY, overlaps, sweep, type Box } from '@/lib/engine/collision';
import { approach } from '@/lib/engine/numbers';
import { cue } from '@/lib/engine/world';
import { blockChart } from '@/machines/games/giselda/block';
import { doorChart } from '@/machines/games/giselda/door';
import { switchChart } from '@/machines/games/giselda/switch';
import { isMortal } from '../level/bestiary';
import { cellsUnder, type Ground } from '../world/ground';
import { pickup } from './pickups';
import { ahead, PIXEL, WAYS, type Direction } from '../level/space';
import { SPEEDS } from '../tuning';
import {
  isFlagged,
  setFlag,
  type Block,
  type Door,
  type GiseldaWorld,
  type Switch,
} from '../world';

export const door = new Behaviour<typeof doorChart, Door, GiseldaWorld>(doorChart, {
  spendKey: (_, world) => world.hero.keys--,
  clearDoorway(opened, world) {
    setFlag(world, opened);
    world.ground = groundOf(world);
  },
});

export const toggle = new Behaviour<typeof switchChart, Switch, GiseldaWorld>(switchChart, {
  remember: (tripped, world) => setFlag(world, tripped),
});

export const block = new Behaviour<typeof blockChart, Block, GiseldaWorld>(blockChart, {
  pressPlate(sunk, world) {
    const plate = plateUnder(world, sunk);
    if (plate) toggle.send(plate, 'tripped', world);
    setFlag(world, sunk);
  },
});

/**
 * The room's ground with its shut doors and raised pegs, and with each block both where it is and
 * where it is going.
 */
export function groundOf({
  room,
  doors,
  blocks,
  pegs,
}: Pick<GiseldaWorld, 'room' | 'doors' | 'blocks' | 'pegs'>): Ground {
  return room.ground.walled(
    [
      ...doors.flatMap((each) => (door.is(each, 'shut') ? each.doorway.cells : [])),
      ...blocks.flatMap((each) =>
        block.is(each, 'sunk') ? [] : [...cellsUnder(each), ...cellsUnder(each.goal)],
      ),
    ],
    pegs.flatMap((each) => (is(each, 'raised') ? each.patch.cells : [])),
  );
}

export const covers = (cover: Box, plate: Box): boolean =>
  overlaps(cover, { x: centreX(plate), y: centreY(plate), width: 1, height: 1 });

function plateUnder({ switches }: GiseldaWorld, box: Box): Switch | undefined {
  return switches.find(
    (each) => each.kind === 'plate' && toggle.is(each, 'off') && covers(box, each),
  );
}

/** Where a push would take a block, or null if there is no room. */
export function pushed(ground: Ground, box: Box, direction: Direction): Box | null {
  const { axis, [axis]: sign } = WAYS[direction];
  const stride = axis === 'x' ? box.width : box.height;
  const isClear = sweep(ground.walker, box, axis, sign * stride) === sign * stride;
  return isClear ? ahead(box, direction, stride) : null;
}

/** The block that the hero is squarely up against. At its corner he slides round instead. */
export function blockAhead({ hero, blocks }: GiseldaWorld): Block | undefined {
  const hands = ahead(hero, hero.facing, 1);
  const isSquare = (box: Box): boolean =>
    WAYS[hero.facing].axis === 'x'
      ? 2 * Math.abs(box.y - hero.y) <= box.height
      : 2 * Math.abs(box.x - hero.x) <= box.width;
  return blocks.find((each) => overlaps(hands, each) && isSquare(each));
}

/** Starts a block sliding one step, and returns whether it had the room. */
export function moveBlock(world: GiseldaWorld, moved: Block, direction: Direction): boolean {
  const goal = pushed(world.ground, moved, direction);
  if (!goal || [world.hero, ...world.monsters].some((body) => overlaps(body, goal))) return false;
  if (!block.send(moved, 'pushed', world)) return false;
  moved.goal = goal;
  world.ground = groundOf(world);
  return true;
}

export function shove(world: GiseldaWorld): void {
  const leant = blockAhead(world);
  if (leant) moveBlock(world, leant, world.hero.facing);
}

/** Turns a key in the lock that the hero is walking into. */
export function tryKey(world: GiseldaWorld): void {
  const { hero } = world;
  const hands = ahead(hero, hero.facing, 1);
  for (const each of world.doors) {
    if (!overlaps(hands, each) || each.doorway.kind !== 'lock') continue;
    if (!cellsUnder(hands).some((cell) => each.doorway.cells.includes(cell))) continue;
    if (hero.keys > 0) door.send(each, 'keyTurned', world);
    else if (stateOf(hero) === 'walking') cue(world, 'locked', each);
  }
}

function slideBlock(each: Block, world: GiseldaWorld): void {
  each.x = approach(each.x, each.goal.x, Math.round(SPEEDS.block * PIXEL.x));
  each.y = approach(each.y, each.goal.y, Math.round(SPEEDS.block * PIXEL.y));
  if (each.x !== each.goal.x || each.y !== each.goal.y) return;
  block.send(each, plateUnder(world, each) ? 'foundPlate' : 'stopped', world);
  world.ground = groundOf(world);
}

const isCleared = ({ monsters }: GiseldaWorld): boolean =>
  !monsters.some(({ kind }) => isMortal(kind));

export function updatePuzzles(world: GiseldaWorld): void {
  for (const each of world.blocks) if (block.is(each, 'sliding')) slideBlock(each, world);
  for (const each of world.orbs) wake(each, world);
  for (const each of world.mirrors) wake(each, world);
  if (world.doors.length + world.pickups.length === 0) return;
  const cleared = isCleared(world);
  const switched = world.dungeonMap.switchesFor(world.room).every((each) => isFlagged(world, each));
  for (const each of world.doors) {
    door.wake(each, world);
    if (cleared) door.send(each, 'cleared', world);
    if (switched) door.send(each, 'switched', world);
  }
  if (cleared) for (const each of world.pickups) pickup.send(each, 'cleared', world);
}
