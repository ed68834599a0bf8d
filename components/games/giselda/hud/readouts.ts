/** What the panel and the captions say of a world, as text. */

import { is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { BESTIARY, isBoss, type MonsterKind } from '@/lib/games/giselda/monsters/bestiary';
import { canSpawn } from '@/lib/games/giselda/world/dungeon-map';
import { nameOf } from '@/lib/games/giselda/format/dungeon';
import type { Room } from '@/lib/games/giselda/world/room';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import { CELL, grown, WAYS } from '@/lib/games/giselda/world/space';
import { HEART } from '@/lib/games/giselda/tuning';
import { isFlagged, type GiseldaWorld, type Hero } from '@/lib/games/giselda/world';

/** How many cells the map gives each area. */
const MAP = { columns: 4, rows: 2 };
const HEARTS_A_ROW = 4;
const READING_DISTANCE = 4 * CELL;
const BAR_COLUMNS = 20;

const BOSS_NAMES: Readonly<Partial<Record<MonsterKind, string>>> = {
  ogre: 'GRUMBOLD THE OGRE',
  dragon: 'CINDER THE DRAGON',
  witch: 'THE WITCH QUEEN',
};

/** Empty, half and full differ in shape as well as in colour. */
const HEART_SHAPES = sheet`
  ;.''.;/\'.;/\/\;
  ;.  .;\# .;\##/;
  ; '' ; \' ; \/ ;
`;

export function hearts({ health, fullHealth }: Hero): string {
  const shapes = Array.from(
    { length: fullHealth / HEART },
    (_, index) => HEART_SHAPES[clamp(health - index * HEART, 0, HEART)] ?? [],
  );
  const lines = (some: readonly Figure[]): string[] =>
    [0, 1, 2].map((row) => some.map((shape) => shape[row]).join(' '));
  return [...lines(shapes.slice(0, HEARTS_A_ROW)), ...lines(shapes.slice(HEARTS_A_ROW))].join('\n');
}

/** The start of a range of `count` values that includes `here`, and as much of `all` as fits. */
function windowOn(all: readonly number[], here: number, count: number): number {
  const [least, most] = [Math.min(...all), Math.max(...all)];
  if (most - least < count) return least - ((count - 1 - (most - least)) >> 1);
  return clamp(here - (count >> 1), least, most - count + 1);
}

function markOf(world: GiseldaWorld, room: Room): string {
  if (room === world.room) return '@';
  if (room.spawners.some((spawner) => canSpawn(spawner, isBoss))) return '!';
  if (room.doorways.some((door) => door.kind === 'lock' && !isFlagged(world, door))) return 'L';
  const isLeft = room.pickups.some(
    (each) => each.kind !== 'heart' && each.kind !== 'gem' && !isFlagged(world, each),
  );
  return isLeft ? '*' : ' ';
}

/** The areas that have been visited, with the ways out of each: so many across and down. */
export function mapOf(world: GiseldaWorld, across = 5, down = 6): string {
  const { reachable } = world.dungeonMap;
  const west = windowOn(
    reachable.map(({ area }) => area.east),
    world.room.area.east,
    across,
  );
  const top = windowOn(
    reachable.map(({ area }) => -area.north),
    -world.room.area.north,
    down,
  );
  const cells = Array.from({ length: down * MAP.rows + 1 }, () =>
    Array<string>(across * MAP.columns + 1).fill(' '),
  );
  const put = (column: number, row: number, symbol: string): void => {
    const line = cells[row];
    if (line?.[column]) line[column] = symbol;
  };
  for (const room of reachable.filter((each) => isFlagged(world, each))) {
    const column = (room.area.east - west) * MAP.columns + 2;
    const row = (-room.area.north - top) * MAP.rows + 1;
    ['[', markOf(world, room), ']'].forEach((symbol, index) =>
      put(column - 1 + index, row, symbol),
    );
    for (const { x, y } of room.exits.map((exit) => WAYS[exit]))
      put(column + 2 * x, row + y, x ? '-' : '|');
  }
  return cells.map((line) => line.join('')).join('\n');
}

/** What the sign beside the hero says, or nothing. */
export function signText({ hero, room }: GiseldaWorld): string {
  const near = grown(hero, READING_DISTANCE);
  const sign = room.fixtures.find(({ kind, box }) => kind === 'sign' && overlaps(box, near));
  return (sign && is(hero, 'alive') && !is(hero, 'crossing') && room.area.signs[sign.symbol]) || '';
}

export const titleOf = ({ room: { area } }: GiseldaWorld): string =>
  area.title || `Area ${nameOf(area)}`;

/** A boss's name and its health, or nothing. */
export function bossBar({ monsters }: GiseldaWorld, between = '\n\n'): string {
  const boss = monsters.find(({ kind }) => isBoss(kind));
  if (!boss) return '';
  const left = Math.ceil((boss.health / BESTIARY[boss.kind].health) * (BAR_COLUMNS - 2));
  return `${BOSS_NAMES[boss.kind]}${between}[${'#'.repeat(left).padEnd(BAR_COLUMNS - 2, '.')}]`;
}
