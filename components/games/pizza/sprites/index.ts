import { frameAt, type Animation } from '@/components/stage/animation';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState, RegionStateOf, StateOf } from '@/lib/engine/chart-names';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { rider } from '@/lib/games/pizza/entities/rider';
import { PIXEL, TOP_FALL_SPEED } from '@/lib/games/pizza/tuning';
import type { Kind, PizzaWorld, Rider, Thing, ThingCharts } from '@/lib/games/pizza/world';
import type { riderChart } from '@/machines/games/pizza/rider';
import { SPRITES } from '../art/sprites';
import { exitSprites } from './exits';

/** An animation for every state in which a thing is drawn. */
type ThingPoses = {
  readonly [K in Kind]: Readonly<Record<Exclude<StateOf<ThingCharts[K]>, 'gone'>, Animation>>;
};
type RiderPoses = Readonly<Record<RegionStateOf<typeof riderChart, 'body'>, Animation>>;

/** The animation for each state of each chart. Most states have art of their own name. */
export const POSES: ThingPoses & { readonly rider: RiderPoses } = {
  ...SPRITES,
  rider: {
    ...SPRITES.rider,
    coyote: SPRITES.rider.running,
    rising: SPRITES.rider.jumping,
    braking: SPRITES.rider.jumping,
    bouncing: SPRITES.rider.jumping,
    flung: SPRITES.rider.jumping,
    out: SPRITES.rider.dying,
  },
  goblin: { ...SPRITES.goblin, resting: SPRITES.goblin.watching },
  king: {
    ...SPRITES.king,
    recovering: SPRITES.king.waiting,
    sulking: SPRITES.king.winded,
    begging: SPRITES.king.hungry,
  },
  trap: { ...SPRITES.trap, cold: SPRITES.trap.resting },
  platform: {
    atStart: SPRITES.platform.moving,
    outbound: SPRITES.platform.moving,
    atEnd: SPRITES.platform.moving,
    homebound: SPRITES.platform.moving,
  },
};

/** These do not face left or right, so they are never mirrored. */
const FACELESS = new Set<Kind>(['tip', 'slice', 'checkpoint', 'spring', 'crumble', 'platform']);
/** Three blinks a second, which is as fast as anything may flash. */
const BLINK_TICKS = 10;
const SQUASH_TICKS = 7;

const pointOf = (box: Box): Pick<Sprite, 'x' | 'y'> => ({
  x: centreX(box) / PIXEL,
  y: bottom(box) / PIXEL,
});

function thingSprite(thing: Thing, { levelIndex }: PizzaWorld, clock: number): Sprite[] {
  const { kind } = thing.species;
  const state = stateOf(thing);
  const poses: ByState<ThingCharts[Kind], Animation> = POSES[kind];
  const pose = poses[state];
  if (!pose) return [];
  // Tips are offset along the map, so that a row of them turns in a wave.
  const offset = pose.once || thing.species.kind !== 'tip' ? 0 : thing.x >> 10;
  const art = frameAt(pose, ticksInState(thing, clock) + offset);
  const scaleX = FACELESS.has(kind) ? 1 : thing.facing;
  return [{ id: `${levelIndex}:${thing.id}`, entity: kind, state, art, ...pointOf(thing), scaleX }];
}

/** How much taller and thinner the rider is drawn in a fast rise or fall. A landing squashes. */
function stretchOf(body: Rider, clock: number): number {
  const pixels = rider.is(body, 'airborne')
    ? clamp(Math.abs(body.vy) / TOP_FALL_SPEED - 0.5, 0, 0.6) * 3
    : Math.min(0, (clock - body.landedAt - SQUASH_TICKS) / 2);
  return 1 + Math.round(pixels) / 16;
}

/** How far the rider's fall from the screen has gone: a hop, and then a drop. */
const deathDrop = (ticks: number): number => Math.max(0, ticks - 14) * (0.14 * ticks - 5.6);

function riderSprites({ rider: body }: PizzaWorld, clock: number): Sprite[] {
  const state = stateOf(body);
  const age = ticksInState(body, clock);
  const swinging = rider.is(body, 'swinging') && rider.is(body, 'steering');
  const poses: ByState<typeof riderChart, Animation> = POSES.rider;
  const pose = swinging ? SPRITES.rider.swinging : (poses[state] ?? SPRITES.rider.standing);
  const swing = clock - body.swungAt;
  const stretch = rider.is(body, 'steering') ? stretchOf(body, clock) : 1;
  const dimmed = rider.is(body, 'safe') && Math.floor(clock / BLINK_TICKS) % 2 === 1;
  const { x, y } = pointOf(body);

  const player: Sprite = {
    id: 'player',
    entity: 'player',
    state,
    art: frameAt(pose, swinging ? swing : age),
    x,
    y: state === 'dying' ? y + deathDrop(age) : y,
    scaleX: body.facing / stretch,
    scaleY: stretch,
    opacity: state === 'out' ? 0 : dimmed && rider.is(body, 'alive') ? 0.45 : undefined,
  };
  if (!swinging) return [player];
  const art = frameAt(SPRITES.bag.swinging, swing);
  return [player, { id: 'bag', entity: 'bag', state: 'swinging', art, x, y, scaleX: body.facing }];
}

export function describeSprites(world: PizzaWorld, clock: number): Sprite[] {
  return [
    ...exitSprites(world, clock),
    ...world.things.flatMap((thing) => thingSprite(thing, world, clock)),
    ...riderSprites(world, clock),
  ];
}
