/** How much of a dungeon or a quest is done. */

import type { PickupKind } from '@/lib/games/giselda/level/legend';
import { isWon } from '@/lib/games/giselda/rules/victory';
import { isFlagged, type GiseldaWorld } from '@/lib/games/giselda/world';

export interface Tally {
  readonly found: number;
  readonly total: number;
}

const SECRETS: readonly PickupKind[] = ['chest', 'piece', 'pouch'];

const tally = (done: readonly boolean[]): Tally => ({
  found: done.filter(Boolean).length,
  total: done.length,
});

export const written = ({ found, total }: Tally): string => `${found}/${total}`;

export const dungeonsWon = (world: GiseldaWorld): Tally =>
  tally(world.realm.maps.slice(1).map((map) => isWon(world, map)));

/** The chests, heart pieces and pouches that are not for sale, in the whole quest or dungeon. */
export const secretsFound = (world: GiseldaWorld): Tally =>
  tally(
    world.realm.rooms.flatMap(({ pickups, area }) =>
      pickups
        .filter(({ kind }) => SECRETS.includes(kind) && !area.prices[kind])
        .map((each) => isFlagged(world, each)),
    ),
  );

export const hasMap = (world: GiseldaWorld): boolean =>
  world.dungeonMap.rooms.some(({ pickups }) =>
    pickups.some((each) => each.kind === 'map' && isFlagged(world, each)),
  );
