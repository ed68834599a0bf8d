/** Everything in an area that moves or changes, as sprites. */

import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import type { Room } from '@/lib/games/giselda/world/room';
import { CELL } from '@/lib/games/giselda/world/space';
import { isFlagged, type GiseldaWorld } from '@/lib/games/giselda/world';
import { DOOR_FRAMES, doorArt } from '../art/doors';
import { frameOf, print, type Inks } from '../art/print';
import { torchesOf } from '../art/terrain';
import * as things from '../art/things';
import { heroSprites, swordSprites } from './hero';
import { monsterSprites, shotSprite } from './monsters';
import { BLINK_TICKS, play, spriteAt } from './placement';

function captiveSprites({ room, hero }: GiseldaWorld, clock: number): Sprite[] {
  const frame = is(hero, 'cheering') ? 2 : (clock / 24) % 2;
  return room.fixtures
    .filter(({ kind }) => kind === 'captive')
    .map(({ id, kind, box }) => spriteAt(id, kind, box, play(things.CAPTIVE, frame)));
}

function torchSprites({ area }: Room, clock: number): Sprite[] {
  return torchesOf(area).map(({ column, row }) => {
    const box = { x: column * CELL, y: (row - 1) * CELL, width: CELL, height: CELL };
    return spriteAt(
      `torch ${column} ${row}`,
      'torch',
      box,
      play(things.FLAME, clock / 14 + column),
    );
  });
}

/** What stays in sight of an area as it slides away. */
export function describeLeftBehind(world: GiseldaWorld, room: Room): Sprite[] {
  const shut = room.doorways.filter((doorway) => !isFlagged(world, doorway));
  return [
    ...torchSprites(room, 0),
    ...shut.map((each) => spriteAt(each.id, 'door', each.box, doorArt(each, 0))),
  ];
}

export function describeSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const { tick, boomerang } = world;
  return [
    ...torchSprites(world.room, clock),
    ...captiveSprites(world, clock),
    ...world.switches.map((each) => {
      const { frames, inks } = things.SWITCHES[each.kind];
      const on = Number(is(each, 'on'));
      return spriteAt(
        each.id,
        each.kind,
        each,
        print(frameOf(frames, on), frameOf<Inks>(inks, on)),
      );
    }),
    ...world.doors.map((each) => {
      const frame = is(each, 'shut')
        ? 0
        : Math.min(DOOR_FRAMES, 1 + Math.floor(ticksInState(each, tick) / 3));
      return spriteAt(each.id, 'door', each, doorArt(each.doorway, frame));
    }),
    ...world.blocks.map((each) => spriteAt(each.id, 'block', each, play(things.BLOCK, 0))),
    ...world.pickups
      .filter((each) => !is(each, 'hidden'))
      .map((each) => ({
        ...spriteAt(each.id, each.kind, each, play(things.PICKUP_DRAWINGS[each.kind], clock / 24)),
        opacity: is(each, 'fading') ? frameOf([1, 0.35], clock / BLINK_TICKS) : 1,
      })),
    ...world.monsters.flatMap((each) => monsterSprites(each, tick)),
    ...heroSprites(world, clock),
    ...swordSprites(world),
    ...world.shots.map((each) => shotSprite(each, tick)),
    ...(boomerang
      ? [spriteAt('boomerang', 'boomerang', boomerang, play(things.BOOMERANG, tick / 3))]
      : []),
  ];
}
