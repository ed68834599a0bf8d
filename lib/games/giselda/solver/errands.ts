/** What the solver sets out to do. It leaves secrets and maps alone. */

import { isSwitch } from '../level/legend';
import { isItem } from '../level/items';
import { isWon } from '../rules/victory';
import { mortalsIn } from '../search/setting';
import { isFlagged, type GiseldaWorld } from '../world';
import { fixturesOf, isSealed, type Feature, type Room } from '../world/room';

const itemsIn = ({ pickups, area }: Room): Feature[] =>
  pickups.filter(({ kind }) => isItem(kind) && !area.prices[kind]);

function errandsIn(room: Room, targets: readonly number[]): Feature[] {
  const { doorways, fixtures, pickups, area } = room;
  return [
    ...itemsIn(room),
    ...mortalsIn(room).filter(({ id }) => isSealed(room) || targets.includes(id)),
    ...doorways.filter(({ kind }) => kind === 'lock'),
    ...fixtures.filter(({ kind }) => isSwitch(kind)),
    ...pickups.filter(({ kind }) => (kind === 'key' || kind === 'container') && !area.prices[kind]),
  ];
}

/** The ids of the errands that are left. In a dungeon that is won, only an item is worth going back for. */
export function errandsLeft(world: GiseldaWorld): Set<number> {
  const { realm } = world;
  const errands = realm.maps.flatMap((map) => {
    const isOver = map.targets.length > 0 && isWon(world, map);
    return map.reachable.flatMap((room) => (isOver ? itemsIn(room) : errandsIn(room, map.targets)));
  });
  const cages = isWon(world, realm)
    ? realm.cages.flatMap((room) => fixturesOf(room, 'captive'))
    : [];
  return new Set(
    [...errands, ...cages].filter((each) => !isFlagged(world, each)).map(({ id }) => id),
  );
}
