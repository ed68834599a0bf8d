/** What the hero has thrown, dropped or shot. */

import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Arrow, Bomb, Flame, GiseldaWorld } from '@/lib/games/giselda/world';
import { CELL, shifted, WAYS } from '@/lib/games/giselda/level/space';
import { BLAST_TICKS, FUSE_TICKS } from '@/machines/games/giselda/bomb';
import * as items from '../art/items';
import { BOLD, frameOf, print } from '../art/print';
import { BURSTING } from '../art/things';
import { BLINK_TICKS, once, play, spriteAt, STEP_TICKS } from './placement';

/** How long before it goes off a bomb turns red. */
const LAST_TICKS = 30;
const LINK = 2 * CELL;

function bombSprites(bomb: Bomb, tick: number): Sprite[] {
  const age = ticksInState(bomb, tick);
  if (!is(bomb, 'fizzing')) {
    const frame = Math.floor((age * items.BLAST_FRAMES) / BLAST_TICKS);
    return [spriteAt(`blast ${bomb.id}`, 'blast', bomb, items.blastArt(frame))];
  }
  const drawing = frameOf(items.BOMBS, Number(age >= FUSE_TICKS - LAST_TICKS));
  return [
    spriteAt(`reach ${bomb.id}`, 'reach', bomb, items.BLAST_OUTLINE),
    spriteAt(bomb.id, 'bomb', bomb, play(drawing, age / BLINK_TICKS, BOLD)),
  ];
}

function arrowSprite(arrow: Arrow, tick: number): Sprite {
  const figure = is(arrow, 'flying')
    ? (is(arrow, 'burning') ? items.BURNING_ARROW : items.ARROW)[arrow.direction]
    : once(BURSTING, ticksInState(arrow, tick) / 3);
  return spriteAt(arrow.id, 'arrow', arrow, print(figure, items.ARROW_INKS));
}

function flameSprite(flame: Flame, tick: number): Sprite {
  const art = is(flame, 'burning')
    ? play(items.FLAME, tick / STEP_TICKS)
    : play(items.GUTTERING, Math.min(1, ticksInState(flame, tick) / STEP_TICKS));
  return spriteAt(flame.id, 'flame', flame, art);
}

/** The hook, and a chain from it to the hero's edge. */
function hookSprites({ hook, hero }: GiseldaWorld): Sprite[] {
  if (!hook) return [];
  const [dx, dy] = [centreX(hero) - centreX(hook), centreY(hero) - centreY(hook)];
  const length = Math.hypot(dx, dy);
  const link = play(items.CHAIN, Number(WAYS[hook.direction].axis === 'y'));
  const chain = Array.from({ length: Math.max(0, Math.floor(length / LINK) - 1) }, (_, index) => {
    const share = ((index + 1) * LINK) / length;
    const { x, y, width, height } = shifted(hook, dx * share, dy * share);
    return spriteAt(`link ${index}`, 'chain', { x, y, width, height }, link);
  });
  const head = print(items.HOOK[hook.direction], items.HOOK_INKS, BOLD);
  return [...chain, spriteAt('hook', 'hook', hook, head)];
}

export function itemSprites(world: GiseldaWorld): Sprite[] {
  const { tick, boomerang } = world;
  return [
    ...world.bombs.flatMap((each) => bombSprites(each, tick)),
    ...world.arrows.map((each) => arrowSprite(each, tick)),
    ...world.flames.map((each) => flameSprite(each, tick)),
    ...hookSprites(world),
    ...(boomerang
      ? [spriteAt('boomerang', 'boomerang', boomerang, play(items.BOOMERANG, tick / 3))]
      : []),
  ];
}
