import { frameAt, type Animation } from '@/components/stage/animation';
import { INK } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import { clamp } from '@/lib/engine/numbers';
import { rider } from '@/lib/games/pizza/entities/rider';
import { PIXEL, RIDER, TOP_FALL_SPEED } from '@/lib/games/pizza/tuning';
import type { PizzaWorld, Rider } from '@/lib/games/pizza/world';
import type { riderChart } from '@/machines/games/pizza/rider';
import { SPRITES } from '../art/sprites';
import { pointOf } from './point';
import { RIDER_POSES } from './poses';
import { recoloured } from './recolour';

/** Three blinks a second, which is as fast as anything may flash. */
const BLINK_TICKS = 10;
const SQUASH_TICKS = 7;
/** How many ticks behind the rider each after-image is. */
const TRAIL_TICKS = [4, 2];

const COOLED: Readonly<Record<string, string>> = { [INK.p]: INK.c, [INK.r]: INK.b, [INK.R]: INK.B };
/** The cap and the bag turn blue while the dash is spent. */
const cooled = lazy((art: Art) => recoloured(art, (colour) => COOLED[colour] ?? colour));
const shadowOf = lazy((art: Art) => recoloured(art, () => INK.c));

/** After-images of a rider who is going much faster than a run. */
function trailOf(player: Sprite, body: Rider): Sprite[] {
  if (Math.abs(body.vx) < RIDER.runSpeed * 1.4 || !rider.is(body, 'steering')) return [];
  return TRAIL_TICKS.map((ticks) => ({
    ...player,
    id: `trail:${ticks}`,
    entity: 'trail',
    art: shadowOf(player.art),
    x: player.x - (body.vx * ticks) / PIXEL,
    y: player.y - (body.vy * ticks) / PIXEL,
    opacity: 0.8 / ticks,
  }));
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

export function riderSprites({ rider: body }: PizzaWorld, clock: number): Sprite[] {
  const state = stateOf(body);
  const age = ticksInState(body, clock);
  const swinging = rider.is(body, 'swinging') && rider.is(body, 'steering');
  const poses: ByState<typeof riderChart, Animation> = RIDER_POSES;
  const pose = swinging ? SPRITES.rider.swinging : (poses[state] ?? SPRITES.rider.standing);
  const swing = clock - body.swungAt;
  const stretch = rider.is(body, 'steering') ? stretchOf(body, clock) : 1;
  const dimmed = rider.is(body, 'safe') && Math.floor(clock / BLINK_TICKS) % 2 === 1;
  const { x, y } = pointOf(body);
  const frame = frameAt(pose, swinging ? swing : age);

  const player: Sprite = {
    id: 'player',
    entity: 'player',
    state,
    art: rider.is(body, 'spent') ? cooled(frame) : frame,
    x,
    y: state === 'dying' ? y + deathDrop(age) : y,
    scaleX: body.facing / stretch,
    scaleY: stretch,
    opacity: state === 'out' ? 0 : dimmed && rider.is(body, 'alive') ? 0.45 : undefined,
  };
  if (!swinging) return [...trailOf(player, body), player];
  const art = frameAt(SPRITES.bag.swinging, swing);
  return [player, { id: 'bag', entity: 'bag', state: 'swinging', art, x, y, scaleX: body.facing }];
}
