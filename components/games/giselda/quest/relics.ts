/** What is said of a quest's relics. */

import { is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { EARSHOT } from '@/lib/games/giselda/entities/people';
import { dungeonBelow } from '@/lib/games/giselda/level/play-notes';
import { isWon } from '@/lib/games/giselda/rules/victory';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { fixturesOf } from '@/lib/games/giselda/world/room';
import { grown } from '@/lib/games/giselda/level/space';
import type { CaptionText } from '../hud/captions';
import { dungeonsWon } from '../hud/progress';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const COUNTS = ['One is', 'Two are', 'Three are', 'Four are'];

function whatIsLeft(world: GiseldaWorld): string {
  const { found, total } = dungeonsWon(world);
  const left = total - found;
  if (left > 0) return `${COUNTS[left - 1] ?? `${left} are`} left.`;
  return world.realm.cages.length > 0 ? 'Now go to Giselda.' : 'You have them all.';
}

function isAtWonGateway(world: GiseldaWorld): boolean {
  const { realm, room, hero } = world;
  const number = dungeonBelow(room.area);
  const map = number && realm.maps[number];
  if (!map || !isWon(world, map)) return false;
  return fixturesOf(room, 'stairs').some(({ box }) => overlaps(box, grown(hero, EARSHOT)));
}

/** As the hero holds a relic up, and again by its dungeon's stairs, where he comes out. */
export function relicCaption(world: GiseldaWorld): CaptionText | null {
  const { realm, dungeonMap, hero } = world;
  if (!realm.isQuest) return null;
  if (dungeonMap === realm.first)
    return isAtWonGateway(world)
      ? { heading: 'relic', text: `This dungeon's relic is yours. ${whatIsLeft(world)}` }
      : null;
  if (!is(hero, 'cheering')) return null;
  const { found, total } = dungeonsWon(world);
  const ordinal = found === total ? 'last' : (ORDINALS[found - 1] ?? 'next');
  return { heading: 'relic', text: `The ${ordinal} relic! ${whatIsLeft(world)}` };
}
