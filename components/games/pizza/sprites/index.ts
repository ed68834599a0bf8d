import { frameAt } from '@/components/stage/animation';
import { INK, mix } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import type { Sees } from '@/components/stage/sprite-cache';
import { stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { Kind, PizzaWorld, Thing } from '@/lib/games/pizza/world';
import { avalancheSprites } from './avalanche';
import { beltSprites } from './belts';
import { exitSprites } from './exits';
import { pointOf } from './point';
import { posesOf } from './poses';
import { recoloured } from './recolour';
import { riderSprites } from './rider';
import { scuffSprites } from './scuff';

/** These do not face left or right, so they are never mirrored. */
const FACELESS = new Set<Kind>([
  'tip',
  'slice',
  'golden',
  'checkpoint',
  'spring',
  'crumble',
  'platform',
  'bell',
  'icicle',
  'drift',
  'saw',
  'switch',
  'shutter',
]);

/** On the summit, a crumbling floor is thin ice. */
const frosted = lazy((art: Art) =>
  recoloured(art, (colour) => (colour === INK.k ? INK.d : mix(colour, '#b4f0ff', 0.75))),
);

function thingSprite(thing: Thing, { levelIndex, terrain }: PizzaWorld, clock: number): Sprite[] {
  const { kind } = thing.species;
  const state = stateOf(thing);
  const pose = kind !== 'avalanche' && posesOf(kind)[state];
  if (!pose) return [];
  // Tips are offset along the map, so that a row of them turns in a wave.
  const offset = pose.once || kind !== 'tip' ? 0 : thing.x >> 10;
  const frame = frameAt(pose, ticksInState(thing, clock) + offset);
  const art = kind === 'crumble' && terrain.map.tileset === 'summit' ? frosted(frame) : frame;
  const scaleX = FACELESS.has(kind) ? 1 : thing.facing;
  return [{ id: `${levelIndex}:${thing.id}`, entity: kind, state, art, ...pointOf(thing), scaleX }];
}

export function describeSprites(
  world: PizzaWorld,
  clock: number,
  sees: Sees = () => true,
): Sprite[] {
  const avalanches = world.things.filter(({ species }) => species.kind === 'avalanche');
  return [
    ...beltSprites(world, clock, sees),
    ...exitSprites(world, clock),
    ...world.things
      .filter((thing) => sees(pointOf(thing)))
      .flatMap((thing) => thingSprite(thing, world, clock)),
    ...scuffSprites(world, clock),
    ...riderSprites(world, clock),
    ...avalanches.flatMap((thing) => avalancheSprites(thing, world, clock)),
  ];
}
