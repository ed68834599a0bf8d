import { is, isDone, send } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { award } from '@/lib/engine/world';
import { HEART, POINTS } from '../tuning';
import { isFlagged, type GiseldaWorld } from '../world';
import type { DungeonMap } from '../world/dungeon-map';
import { CELL, grown } from '../level/space';

/** How near to Giselda's cage the hero must come. */
export const CAGE_REACH = 2 * CELL;

export const isWon = (world: GiseldaWorld, { targets }: Pick<DungeonMap, 'targets'>): boolean =>
  targets.every((id) => isFlagged(world, { id }));

/** Whether the run ends when its realm's last target falls. */
function endsWithLastBlow({ realm, levelIndex, course }: GiseldaWorld): boolean {
  return realm.isQuest ? realm.cages.length === 0 : levelIndex === course.levels.length - 1;
}

function triumph(world: GiseldaWorld, isLast: boolean): void {
  const hearts = Math.floor(world.hero.health / HEART);
  award(world, POINTS.dungeon + hearts * POINTS.heartLeft, world.hero);
  send(world.hero, 'triumphed', world);
  if (isLast) world.outcome = 'won';
}

function isAtCage({ room, hero }: GiseldaWorld): boolean {
  return room.fixtures.some(
    ({ kind, box }) => kind === 'captive' && overlaps(grown(box, CAGE_REACH), hero),
  );
}

export function checkVictory(world: GiseldaWorld): void {
  const { realm, dungeonMap, monsters } = world;
  if (realm.isQuest && dungeonMap === realm.first) {
    if (isAtCage(world) && isWon(world, realm)) triumph(world, true);
    return;
  }
  const hasFallen = monsters.some((each) => isDone(each) && dungeonMap.targets.includes(each.id));
  if (hasFallen && isWon(world, dungeonMap))
    triumph(world, endsWithLastBlow(world) && isWon(world, realm));
}

/** Whether the last target of all has had its final blow. */
export function isWinCertain(world: GiseldaWorld): boolean {
  const { realm, monsters } = world;
  const isBeaten = (id: number): boolean =>
    isFlagged(world, { id }) || monsters.some((each) => each.id === id && is(each, 'dying'));
  return endsWithLastBlow(world) && realm.targets.length > 0 && realm.targets.every(isBeaten);
}
