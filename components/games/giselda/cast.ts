/** Everything in an area that moves or changes, as sprites. */

import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import type { Entity } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { isBoss } from '@/lib/games/giselda/bestiary';
import { figureOf } from '@/lib/games/giselda/figures';
import type { Room } from '@/lib/games/giselda/room';
import type { Figure } from '@/lib/games/giselda/sheet';
import { CELL, directionOf } from '@/lib/games/giselda/space';
import { bladeAt, swingOf } from '@/lib/games/giselda/sword';
import {
  ageOf,
  has,
  isRecorded,
  type GiseldaWorld,
  type Monster,
  type Shot,
} from '@/lib/games/giselda/world';
import { DOOR_FRAMES, doorArt } from './art/doors';
import { GLYPH } from './art/font';
import { CHEERING, FALLING, HERO_INKS, HURT, POSES } from './art/hero';
import { frameOf, print, type Inks } from './art/print';
import { torchesOf } from './art/terrain';
import * as things from './art/things';
import { footOf, lastAreaAt, slideLeft } from './layout';

const STEP_TICKS = 6;
/** Nothing blinks faster than this allows: under three times a second. */
const BLINK_TICKS = 12;
const LUNGE = 5;
const SWINGS = [-2, -1, 0, 1, 2];

const play = ({ frames, inks }: things.Drawing, step: number): Art =>
  print(frameOf(frames, step), inks);
const once = <Frame>(frames: readonly Frame[], step: number): Frame =>
  frameOf(frames, Math.min(step, frames.length - 1));

/** Art of any size, centred on a box. */
function spriteAt(id: Sprite['id'], entity: string, box: Box | Entity, art: Art): Sprite {
  const { x, y } = footOf(box);
  const state = 'mind' in box ? box.mind.mode.state : 'shown';
  return {
    id,
    entity,
    state,
    art,
    x,
    y: y + (art.height - (box.height / CELL) * GLYPH.height) / 2,
  };
}

function above(sprite: Sprite, entity: string, art: Art): Sprite {
  return {
    ...sprite,
    id: `${entity} ${sprite.id}`,
    entity,
    art,
    y: sprite.y - sprite.art.height,
    opacity: 1,
  };
}

function heroFigure({ hero, tick }: GiseldaWorld): Figure {
  const age = ageOf(hero, tick);
  const poses = POSES[hero.facing];
  if (has(hero, 'dying')) return once(FALLING, age / 16);
  if (has(hero, 'out')) return once(FALLING, Infinity);
  if (has(hero, 'reeling')) return HURT;
  if (has(hero, 'admiring') || has(hero, 'cheering')) return CHEERING;
  if (has(hero, 'swinging') || has(hero, 'throwing')) return frameOf(poses, LUNGE);
  if (has(hero, 'standing')) return frameOf(poses, 0);
  return frameOf(poses.slice(1, LUNGE), age / (has(hero, 'pushing') ? 3 : STEP_TICKS));
}

function heroSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const { hero, crossing } = world;
  const inks = has(hero, 'reeling') ? things.MOODS.hurt : HERO_INKS;
  const body = spriteAt('player', 'player', hero, print(heroFigure(world), inks));
  if (crossing && has(hero, 'crossing')) {
    const [from, last, left] = [footOf(crossing.left), lastAreaAt(world), slideLeft(world)];
    return [
      {
        ...body,
        x: body.x + (from.x + last.x - body.x) * left,
        y: body.y + (from.y + last.y - body.y) * left,
      },
    ];
  }
  if (has(hero, 'admiring') && hero.trophy) {
    return [
      body,
      above(body, 'trophy', play(things.PICKUP_DRAWINGS[hero.trophy], clock / BLINK_TICKS)),
    ];
  }
  const isFaint =
    has(hero, 'safe') && has(hero, 'free') && Math.floor(clock / BLINK_TICKS) % 2 === 0;
  return [{ ...body, opacity: isFaint ? 0.45 : 1 }];
}

/** The blade, and the fading arc that its tip has drawn. */
function swordSprites(world: GiseldaWorld): Sprite[] {
  const swing = swingOf(world);
  if (swing === null) return [];
  const { edge, trail } = things.BLADE_INKS;
  const wake = SWINGS.filter((earlier) => earlier < swing).flatMap((earlier) => {
    const { angle, cells } = bladeAt(world, earlier);
    const art = print(frameOf(things.TRAIL, angle), trail);
    const age = swing - earlier;
    return cells.slice(age === 1 ? -3 : -2).map((cell, index) => ({
      ...spriteAt(`wake ${angle} ${index}`, 'wake', cell, art),
      opacity: 1 - 0.2 * age,
    }));
  });
  const { angle, cells } = bladeAt(world, swing);
  const blade = cells.map((cell, index) => {
    const figure = frameOf(frameOf(things.BLADES, angle), Number(index === cells.length - 1));
    return spriteAt(`sword ${angle} ${index}`, 'sword', cell, print(figure, edge));
  });
  return [...wake, ...blade];
}

function inksOf(monster: Monster): Inks {
  if (has(monster, 'reeling') || has(monster, 'dying')) return things.MOODS.struck;
  if (has(monster, 'telling')) return things.MOODS.telling;
  if (has(monster, 'shimmering')) return things.MOODS.faint;
  const isOpen = has(monster, 'dazed') || (has(monster, 'winded') && isBoss(monster.kind));
  return isOpen ? things.MOODS.winded : things.MONSTER_INKS[monster.kind];
}

function monsterSprites(monster: Monster, tick: number): Sprite[] {
  const { id, kind } = monster;
  const age = ageOf(monster, tick);
  const { frames, inks } = things.SMOKE;
  if (has(monster, 'vanished') || (has(monster, 'appearing') && age < 0)) return [];
  if (has(monster, 'appearing'))
    return [spriteAt(id, kind, monster, play(things.SMOKE, age / STEP_TICKS))];
  if (has(monster, 'dying') && !isBoss(kind) && age > 4) {
    return [spriteAt(id, kind, monster, print(once(frames, (age - 4) / 5), inks))];
  }
  const body = spriteAt(id, kind, monster, print(figureOf(monster, tick), inksOf(monster)));
  const trembling = { ...body, x: body.x + (age % 4 < 2 ? 1 : -1) };
  if (has(monster, 'dying'))
    return [{ ...trembling, opacity: Math.max(0.2, 1 - Math.floor(age / 10) / 7) }];
  if (has(monster, 'telling')) return [trembling, above(body, 'alarm', play(things.ALARM, 0))];
  const isDizzy = has(monster, 'dazed') || has(monster, 'winded');
  return isDizzy ? [body, above(body, 'stars', play(things.STARS, tick / BLINK_TICKS))] : [body];
}

function shotFigure(shot: Shot, tick: number): Figure {
  const { kind, bearing } = shot;
  if (has(shot, 'bursting')) return once(things.BURSTING, ageOf(shot, tick) / 4);
  if (kind === 'beam' || kind === 'arrow') return things.POINTED[kind][directionOf(bearing)];
  return frameOf<Figure>(things.TUMBLING[kind], tick / STEP_TICKS);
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
  const shut = room.doorways.filter((doorway) => !isRecorded(world, doorway));
  return [
    ...torchSprites(room, 0),
    ...shut.map((each) => spriteAt(each.id, 'door', each.box, doorArt(each, 0))),
  ];
}

export function describeCast(world: GiseldaWorld, clock: number): Sprite[] {
  const { tick, boomerang } = world;
  return [
    ...torchSprites(world.room, clock),
    ...world.switches.map((each) => {
      const { frames, inks } = things.SWITCHES[each.kind];
      const on = Number(has(each, 'on'));
      return spriteAt(
        each.id,
        each.kind,
        each,
        print(frameOf(frames, on), frameOf<Inks>(inks, on)),
      );
    }),
    ...world.doors.map((each) => {
      const frame = has(each, 'shut')
        ? 0
        : Math.min(DOOR_FRAMES, 1 + Math.floor(ageOf(each, tick) / 3));
      return spriteAt(each.id, 'door', each, doorArt(each.doorway, frame));
    }),
    ...world.blocks.map((each) => spriteAt(each.id, 'block', each, play(things.BLOCK, 0))),
    ...world.pickups
      .filter((each) => !has(each, 'hidden'))
      .map((each) => ({
        ...spriteAt(each.id, each.kind, each, play(things.PICKUP_DRAWINGS[each.kind], clock / 24)),
        opacity: has(each, 'fading') ? frameOf([1, 0.35], clock / BLINK_TICKS) : 1,
      })),
    ...world.monsters.flatMap((each) => monsterSprites(each, tick)),
    ...heroSprites(world, clock),
    ...swordSprites(world),
    ...world.shots.map((each) =>
      spriteAt(
        each.id,
        each.kind,
        each,
        print(shotFigure(each, tick), things.SHOT_INKS[each.kind]),
      ),
    ),
    ...(boomerang
      ? [spriteAt('boomerang', 'boomerang', boomerang, play(things.BOOMERANG, tick / 3))]
      : []),
  ];
}
