import { is } from '@/lib/engine/behaviour';
import type { Game } from '@/lib/engine/game';
import { IDLE } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import type { Dungeon } from '../level/dungeon';
import type { GiseldaWorld } from '../world';
import { bombAtOrb } from './estimate';

const MOST_TICKS = 240;

/** Whether something that the hero has set going has yet to take effect. */
export function isUnderWay(world: GiseldaWorld): boolean {
  const { hero, boomerang, hook, arrows, flames, bombs, blocks } = world;
  return (
    boomerang !== null ||
    hook !== null ||
    is(hero, 'descending') ||
    is(hero, 'returning') ||
    arrows.some((each) => is(each, 'flying')) ||
    flames.some((each) => is(each, 'burning')) ||
    blocks.some((each) => is(each, 'sliding')) ||
    (bombs.some((each) => is(each, 'fizzing')) && !bombAtOrb(world))
  );
}

/** The world as it will be when nothing is under way, if the hero stands still and unhurt until then. */
export function settled(game: Game<Dungeon, GiseldaWorld>, world: GiseldaWorld): GiseldaWorld {
  if (!isUnderWay(world)) return world;
  const later = { ...game.copy(world), setup: { ...world.setup, invincible: true } };
  while (isUnderWay(later) && later.outcome === 'playing' && later.tick < world.tick + MOST_TICKS)
    advance(game, later, IDLE);
  return later;
}
