import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import { bladeAt, swingOf } from '@/lib/games/giselda/entities/sword';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import {
  blinking,
  CHEERING,
  FALLING,
  HERO_INKS,
  HURT,
  HURT_INKS,
  POSES,
  REVERSED,
  SHOVING,
} from '../art/hero';
import { PICKUP_DRAWINGS } from '../art/pickups';
import { frameOf, print } from '../art/print';
import * as things from '../art/things';
import { footOf, lastAreaAt, slideLeft } from '../layout';
import { above, BLINK_TICKS, once, play, spriteAt, STEP_TICKS } from './placement';

const LUNGE = 5;
/** At rest he shuts his eyes for the last few ticks of each period. */
const IDLE_BLINK = { period: 150, ticks: 9 };
const SHOVE_TICKS = 10;
const SWINGS = [-2, -1, 0, 1, 2];

function heroFigure({ hero, tick }: GiseldaWorld): Figure {
  const age = ticksInState(hero, tick);
  const poses = POSES[hero.facing];
  if (is(hero, 'dying')) return once(FALLING, age / 16);
  if (is(hero, 'out')) return once(FALLING, Infinity);
  if (is(hero, 'reeling')) return HURT;
  if (is(hero, 'admiring') || is(hero, 'cheering')) return CHEERING;
  if (is(hero, 'swinging') || is(hero, 'throwing') || is(hero, 'grappling'))
    return frameOf(poses, LUNGE);
  if (is(hero, 'pushing')) return frameOf(SHOVING[hero.facing], tick / SHOVE_TICKS);
  if (is(hero, 'standing') && (age + IDLE_BLINK.ticks) % IDLE_BLINK.period < IDLE_BLINK.ticks)
    return blinking(frameOf(poses, 0));
  if (is(hero, 'standing') || is(hero, 'browsing') || is(hero, 'arriving'))
    return frameOf(poses, 0);
  return frameOf(poses.slice(1, LUNGE), age / STEP_TICKS);
}

export function heroSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const { hero, crossing } = world;
  const inks = is(hero, 'reeling') ? HURT_INKS : HERO_INKS;
  const body = spriteAt('player', 'player', hero, print(heroFigure(world), inks, REVERSED));
  if (crossing && is(hero, 'crossing')) {
    const [from, last, left] = [footOf(crossing.left), lastAreaAt(world), slideLeft(world)];
    return [
      {
        ...body,
        x: body.x + (from.x + last.x - body.x) * left,
        y: body.y + (from.y + last.y - body.y) * left,
      },
    ];
  }
  const trophy = is(hero, 'admiring') && hero.trophy && PICKUP_DRAWINGS[hero.trophy];
  const held = is(hero, 'cheering') ? things.RELIC : trophy;
  if (held) return [body, above(body, 'trophy', play(held, clock / BLINK_TICKS))];
  const isFaint = is(hero, 'safe') && is(hero, 'free') && Math.floor(clock / BLINK_TICKS) % 2 === 0;
  return [{ ...body, opacity: isFaint ? 0.6 : 1 }];
}

/** The blade, and the fading arc that its tip has drawn. */
export function swordSprites(world: GiseldaWorld): Sprite[] {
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
