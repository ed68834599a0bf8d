import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import { fearOf } from '@/lib/games/giselda/monsters';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import { figureOf } from '@/lib/games/giselda/monsters/figures';
import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import { directionOf } from '@/lib/games/giselda/level/space';
import { ticksToGo, type Monster, type Shot } from '@/lib/games/giselda/world';
import { FLIGHT_TICKS } from '@/machines/games/giselda/dragon';
import { LEAP_TICKS } from '@/machines/games/giselda/ogre';
import { PICKUP_DRAWINGS } from '../art/pickups';
import { BOLD, frameOf, ON_BLACK, print, type Inks } from '../art/print';
import * as things from '../art/things';
import { footOf } from '../layout';
import { above, BLINK_TICKS, once, play, spriteAt, STEP_TICKS } from './placement';

/** In pixels. */
const ALTITUDE = 84;
const FADING_TICKS = 24;

const isHelpless = (monster: Monster): boolean => is(monster, 'dazed') || is(monster, 'helpless');

function inksOf(monster: Monster): Inks {
  if (is(monster, 'fallen')) return things.MONSTER_INKS[monster.kind];
  if (is(monster, 'reeling') || is(monster, 'dying')) return things.STATE_INKS.struck;
  if (is(monster, 'telling')) return things.STATE_INKS.telling;
  if (is(monster, 'faint')) return things.STATE_INKS.faint;
  if (is(monster, 'vulnerable') && isBoss(monster.kind)) return things.STATE_INKS.vulnerable;
  const isOpen = isHelpless(monster) || (is(monster, 'winded') && isBoss(monster.kind));
  return isOpen ? things.STATE_INKS.winded : things.MONSTER_INKS[monster.kind];
}

/** How far off the ground a boss is drawn. */
function altitudeOf(monster: Monster, tick: number): number {
  const left = ticksToGo(monster, tick);
  if (is(monster, 'leaping')) return ALTITUDE * Math.sin((Math.PI * left) / LEAP_TICKS);
  return is(monster, 'aloft') ? Math.min(ALTITUDE, 5 * left, 4 * (FLIGHT_TICKS - left)) : 0;
}

/** The king's fear changes, so he always has the item in his hollow chest. */
function fearSprites(monster: Monster, tick: number): Sprite[] {
  const item = monster.kind === 'king' && fearOf(monster);
  if (!item) return [];
  const emblem = play(PICKUP_DRAWINGS[item], tick / (2 * BLINK_TICKS), ON_BLACK);
  return [spriteAt(`emblem ${monster.id}`, 'emblem', monster, emblem)];
}

/** What shows of a monster that is in the dark: all of one that is about to attack, or else its eyes. */
export function unlitSprites(monster: Monster, tick: number): Sprite[] {
  if (is(monster, 'invisible') || is(monster, 'dying')) return [];
  if (is(monster, 'telling') || isBoss(monster.kind))
    return monsterSprites(monster, tick).map((each) => ({
      ...each,
      id: `unlit ${each.id}`,
      entity: 'unlit',
    }));
  return [spriteAt(`eyes ${monster.id}`, 'eyes', monster, play(things.EYES, 0, BOLD))];
}

export function monsterSprites(monster: Monster, tick: number): Sprite[] {
  const { id, kind } = monster;
  const age = ticksInState(monster, tick);
  const { frames, inks } = things.SMOKE;
  if (is(monster, 'invisible') || (is(monster, 'appearing') && age < 0)) return [];
  if (is(monster, 'appearing'))
    return [spriteAt(id, kind, monster, play(things.SMOKE, age / STEP_TICKS))];
  if (is(monster, 'dying') && !isBoss(kind) && age > 4) {
    return [spriteAt(id, kind, monster, print(once(frames, (age - 4) / 5), inks))];
  }
  const altitude = altitudeOf(monster, tick);
  const body = {
    ...spriteAt(id, kind, monster, print(figureOf(monster, tick), inksOf(monster), BOLD)),
    y: footOf(monster).y - altitude,
  };
  if (altitude > 0)
    return [spriteAt(`shadow ${id}`, 'shadow', monster, play(things.SHADOW, 0)), body];
  const trembling = { ...body, x: body.x + (age % 4 < 2 ? 1 : -1) };
  if (is(monster, 'fallen'))
    return [{ ...body, opacity: Math.min(1, ticksToGo(monster, tick) / FADING_TICKS) }];
  if (is(monster, 'dying')) return [trembling];
  if (is(monster, 'telling'))
    return [trembling, ...fearSprites(monster, tick), above(body, 'alarm', play(things.ALARM, 0))];
  if (!isHelpless(monster) && !is(monster, 'winded')) return [body, ...fearSprites(monster, tick)];
  const stars = above(body, 'stars', play(things.STARS, tick / BLINK_TICKS));
  // A winded boss slumps to the height of its body.
  return [body, { ...stars, y: footOf({ ...monster, height: 0 }).y }];
}

function shotFigure(shot: Shot, tick: number): Figure {
  const { kind, bearing } = shot;
  if (is(shot, 'bursting')) return once(things.BURSTING, ticksInState(shot, tick) / 4);
  if (is(shot, 'smouldering')) return frameOf<Figure>(things.SMOULDERING, tick / BLINK_TICKS);
  if (kind === 'beam' || kind === 'arrow') return things.POINTED[kind][directionOf(bearing)];
  return frameOf<Figure>(things.TUMBLING[kind], tick / STEP_TICKS);
}

export const shotSprite = (shot: Shot, tick: number): Sprite =>
  spriteAt(
    shot.id,
    shot.kind,
    shot,
    print(shotFigure(shot, tick), things.SHOT_INKS[shot.kind], BOLD),
  );
