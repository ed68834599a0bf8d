/** What hides an area or shows more of it: the dark, the lantern, and the fade on stairs. */

import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { isFlagged, type GiseldaWorld } from '@/lib/games/giselda/world';
import { fixturesOf, type Room } from '@/lib/games/giselda/world/room';
import { CELL } from '@/lib/games/giselda/level/space';
import { FADE_TICKS } from '@/machines/games/giselda/hero';
import { SWITCHES } from '../art/fixtures';
import { BLACKOUT, darknessArt, hiddenPathArt, isLitBy, type Light } from '../art/light';
import { torchesOf } from '../art/terrain';
import { unlitSprites } from './monsters';
import { play, spriteAt, WHOLE_AREA } from './placement';

/** In columns. */
const RADIUS = { hero: 9, lantern: 17, fire: 12, torch: 7, flame: 8, paths: 15 };
const FADE_STEPS = 6;

const lightAt = (box: Box, radius: number): Light => ({
  column: Math.floor(centreX(box) / CELL),
  row: Math.floor(centreY(box) / CELL),
  radius,
});

const hasLantern = ({ hero }: GiseldaWorld): boolean => hero.items.includes('lantern');

/** A dark area stays so until all its braziers are lit. With none, it always is. */
export function isDark(world: GiseldaWorld, room: Room): boolean {
  const braziers = fixturesOf(room, 'brazier');
  return room.area.isDark && !(braziers[0] && braziers.every((each) => isFlagged(world, each)));
}

function firesIn(world: GiseldaWorld, room: Room): Light[] {
  const fires = room.fixtures.filter(
    (each) => each.kind === 'fire' || (each.kind === 'brazier' && isFlagged(world, each)),
  );
  return [
    ...fires.map(({ box }) => lightAt(box, RADIUS.fire)),
    ...torchesOf(room.area).map(({ column, row }) => ({ column, row, radius: RADIUS.torch })),
  ];
}

function lightsIn(world: GiseldaWorld): Light[] {
  const burning = [
    ...world.flames,
    ...world.arrows.filter((each) => is(each, 'burning')),
    ...world.bombs.filter((each) => is(each, 'exploding')),
  ];
  return [
    lightAt(world.hero, hasLantern(world) ? RADIUS.lantern : RADIUS.hero),
    ...burning.map((each) => lightAt(each, RADIUS.flame)),
    ...firesIn(world, world.room),
  ];
}

const darkness = (lights: readonly Light[]): Sprite =>
  spriteAt('dark', 'dark', WHOLE_AREA, darknessArt(lights));

/** The dark, and over it what can still be made out: monsters, and the braziers that would end it. */
export function darkSprites(world: GiseldaWorld): Sprite[] {
  if (!isDark(world, world.room)) return [];
  const lights = lightsIn(world);
  const isUnlit = (box: Box): boolean => !lights.some((light) => isLitBy(light, lightAt(box, 0)));
  const braziers = world.switches.filter((each) => each.kind === 'brazier' && isUnlit(each));
  return [
    darkness(lights),
    ...braziers.map((each) => ({
      ...spriteAt(`unlit ${each.id}`, 'unlit', each, play(SWITCHES.brazier[0], 0)),
      opacity: 0.55,
    })),
    ...world.monsters.filter(isUnlit).flatMap((each) => unlitSprites(each, world.tick)),
  ];
}

export const darkLeftBehind = (world: GiseldaWorld, room: Room): Sprite[] =>
  isDark(world, room) ? [darkness(firesIn(world, room))] : [];

export function hiddenPathSprites(world: GiseldaWorld): Sprite[] {
  const art =
    hasLantern(world) && hiddenPathArt(world.room.area, lightAt(world.hero, RADIUS.paths));
  return art ? [spriteAt('path', 'path', WHOLE_AREA, art)] : [];
}

export function fadeSprites({ hero, tick }: GiseldaWorld): Sprite[] {
  const isLeaving = is(hero, 'descending') || is(hero, 'returning');
  if (!isLeaving && !is(hero, 'arriving')) return [];
  const done = clamp(ticksInState(hero, tick) / FADE_TICKS, 0, 1);
  const opacity = Math.ceil((isLeaving ? done : 1 - done) * FADE_STEPS) / FADE_STEPS;
  return [{ ...spriteAt('fade', 'fade', WHOLE_AREA, BLACKOUT), opacity }];
}
