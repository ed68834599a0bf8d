import { Behaviour, send } from '@/lib/engine/behaviour';
import { overlaps, sweep, touches, type Box } from '@/lib/engine/collision';
import { approach } from '@/lib/engine/numbers';
import { cue } from '@/lib/engine/world';
import { hookChart } from '@/machines/games/giselda/hook';
import { moveBlock } from '../entities/puzzles';
import { flyToward, travel } from '../world/motion';
import { catchPickups, strike } from '../hits/strikes';
import { GRACE, stun } from '../hits/wounds';
import { HERO, SPEEDS } from '../tuning';
import type { GiseldaWorld, Hook } from '../world';
import type { Ground } from '../world/ground';
import { ahead, centredOn, grown, PIXEL, WAYS, type Direction } from '../level/space';

export const hook = new Behaviour<typeof hookChart, Hook, GiseldaWorld>(hookChart, {
  freeHero(_, world) {
    world.hook = null;
    send(world.hero, 'hookStowed', world);
  },
});

export function castHook(world: GiseldaWorld): void {
  const { hero, tick } = world;
  const body = { ...centredOn(hero, [1, 1]), direction: hero.facing, landing: null };
  world.hook = hook.create(body, tick);
  cue(world, 'cast', hero);
}

/** Where a post would pull the hero to. Null if he could not stand there, or a wall is in the way. */
export function landingBy(ground: Ground, post: Box, hero: Box, going: Direction): Box | null {
  const { axis, opposite } = WAYS[going];
  const gap = axis === 'x' ? post.width + hero.width : post.height + hero.height;
  const landing = ahead(centredOn(post, HERO.size), opposite, gap / 2);
  const back = hero[axis] - landing[axis];
  const isClear =
    !touches(ground.hero, landing) && sweep(ground.weapon, landing, axis, back) === back;
  return isClear ? landing : null;
}

/** Returns whether the hook met a post. */
function catchPost(world: GiseldaWorld, cast: Hook, reach: Box): boolean {
  const { room, ground, hero } = world;
  const post = room.fixtures.find(({ kind, box }) => kind === 'post' && overlaps(box, reach));
  if (!post) return false;
  const landing = landingBy(ground, post.box, hero, cast.direction);
  if (landing && send(hero, 'hookCaught', world)) {
    cast.landing = landing;
    hook.send(cast, 'metPost', world);
  } else cue(world, 'clanked', cast);
  return true;
}

/** Flies on, and returns whether a wall stopped it. If that wall is a block, the block is pulled. */
function fly(world: GiseldaWorld, cast: Hook): boolean {
  if (!travel(world.ground.weapon, cast, WAYS[cast.direction], SPEEDS.hook)) return false;
  const tip = ahead(cast, cast.direction, 1);
  const block = world.blocks.find((each) => overlaps(each, tip));
  if (!block || !moveBlock(world, block, WAYS[cast.direction].opposite))
    cue(world, 'clanked', cast);
  return true;
}

function pullHero({ hero }: GiseldaWorld, landing: Box): boolean {
  hero.x = approach(hero.x, landing.x, HERO.grappleSpeed * PIXEL.x);
  hero.y = approach(hero.y, landing.y, HERO.grappleSpeed * PIXEL.y);
  return hero.x === landing.x && hero.y === landing.y;
}

export function moveHook(world: GiseldaWorld): void {
  const cast = world.hook;
  if (!cast) return;
  hook.wake(cast, world);
  if (cast.landing) {
    if (pullHero(world, cast.landing)) hook.send(cast, 'metHero', world);
  } else if (hook.is(cast, 'outward')) {
    const reach = grown(cast, GRACE);
    const isStopped =
      catchPickups(world, reach) ||
      strike(world, reach) ||
      stun(world, 'grapple', reach, cast.direction) ||
      catchPost(world, cast, reach) ||
      fly(world, cast);
    if (isStopped) hook.send(cast, 'bumped', world);
  } else if (overlaps(cast, world.hero)) hook.send(cast, 'metHero', world);
  else flyToward(cast, world.hero, SPEEDS.hookHome);
}
