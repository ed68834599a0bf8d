/** What the buttons do to the hero. */

import { RETRY, type Input } from '@/lib/engine/input';
import { cue } from '@/lib/engine/world';
import { CROSSING_TICKS } from '@/machines/games/giselda/hero';
import { ATTACK, ITEM, MENU, SWAP } from '../buttons';
import { arrivalIn, exitUnder } from './exits';
import { hero } from './hero';
import { usesCharge } from '../level/items';
import { changeItem, isItemReady } from '../items/use';
import { roundCorner, travel } from '../world/motion';
import { blockAhead, tryKey } from '../entities/puzzles';
import { enter } from './areas';
import { DIRECTIONS, shifted, WAYS, type Direction } from '../level/space';
import { HERO } from '../tuning';
import type { GiseldaWorld } from '../world';

function among(buttons: Input): Direction | undefined {
  for (const direction of DIRECTIONS) if (buttons & WAYS[direction].button) return direction;
  return undefined;
}

/** Of two directions held, the later press wins. */
function chosenDirection({
  held,
  pressed,
  hero: { facing, ignored },
}: GiseldaWorld): Direction | undefined {
  const heeded = held & ~ignored;
  return among(pressed) ?? (heeded & WAYS[facing].button ? facing : among(heeded));
}

function walk(world: GiseldaWorld, direction: Direction): 'walked' | 'leaned' {
  const { hero: body, ground } = world;
  if (!travel(ground.hero, body, WAYS[direction], HERO.speed)) return 'walked';
  tryKey(world);
  if (blockAhead(world)) return 'leaned';
  return roundCorner(ground.hero, body, direction, HERO.speed, HERO.cornerReach)
    ? 'walked'
    : 'leaned';
}

function tryItem(world: GiseldaWorld): boolean {
  const { hero: body } = world;
  if (isItemReady(world))
    return hero.send(body, body.item === 'grapple' ? 'castHook' : 'usedItem', world);
  if (body.item && usesCharge(body.item)) cue(world, 'emptied', body);
  return false;
}

/** Acts on a recent press of the sword, the item or the menu, and returns whether it did. */
function actOnBufferedPress(world: GiseldaWorld): boolean {
  const { hero: body } = world;
  const { bufferedPress } = body;
  body.bufferedPress = null;
  if (!bufferedPress || world.tick - bufferedPress.tick > HERO.bufferTicks) return false;
  if (bufferedPress.button & ATTACK) return hero.send(body, 'swung', world);
  return bufferedPress.button & ITEM ? tryItem(world) : hero.send(body, 'pressedMenu', world);
}

export function steer(world: GiseldaWorld): void {
  const { hero: body, pressed, tick } = world;
  body.ignored &= world.held;
  if (pressed & SWAP) changeItem(world, 1);
  if (pressed & (ATTACK | ITEM | MENU)) body.bufferedPress = { button: pressed, tick };
  if (pressed & RETRY) hero.send(body, 'gaveUp', world);
  // Knockback treats exits as walls, so it never throws him out of the area.
  if (hero.is(body, 'reeling'))
    travel(world.ground.walker, body, WAYS[body.recoil], HERO.reelSpeed);
  if (!hero.is(body, 'free')) return;

  const direction = chosenDirection(world);
  body.facing = direction ?? body.facing;
  if (!actOnBufferedPress(world))
    hero.send(body, direction ? walk(world, direction) : 'stood', world);
}

export function takeExit(world: GiseldaWorld): void {
  const { hero: body, room: from } = world;
  const direction = hero.is(body, 'free') ? exitUnder(from, body) : undefined;
  const room = direction && world.dungeonMap.next(from, direction);
  const box = room && arrivalIn(room, body, direction);
  if (!box) return;
  world.crossing = { from, direction, left: shifted(body, 0, 0) };
  enter(world, { room, box }, CROSSING_TICKS);
  hero.send(body, 'left', world);
}
