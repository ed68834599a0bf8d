import type { Placement } from '../world/dungeon-map';
import type { Realm } from '../world/realm';
import { boxAt } from './footing';
import type { Position } from './layout';
import { arrivalAt, Model } from './model';
import { settingOf } from './setting';

/** With every door open and every block sunk. */
const ALL_DONE = { isDone: () => true, hasKeyFor: () => false, items: [] };

/** The exits that the hero can walk out by, and then not straight back in by. */
export function oneWayExits(realm: Realm): Placement[] {
  const model = new Model(realm);
  const sceneAt = (position: Position): ReturnType<Model['sceneAt']> =>
    model.sceneAt(settingOf(realm, position.room, ALL_DONE), position);
  const keyOf = (position: Position): string => `${position.room.id} ${sceneAt(position).region}`;

  const edges = new Map<string, Placement & { readonly back: string }>();
  const { start } = realm.first;
  const positions = new Map(start ? [[keyOf(arrivalAt(start)), arrivalAt(start)]] : []);
  for (const [from, position] of positions) {
    for (const { to, aims } of model.movesIn(sceneAt(position))) {
      if (!to) continue;
      const key = keyOf(to);
      if (!positions.has(key)) positions.set(key, to);
      edges.set(`${from} to ${key}`, {
        room: position.room,
        box: boxAt(aims[0]?.places[0] ?? 0),
        back: `${key} to ${from}`,
      });
    }
  }
  return [...edges.values()].filter(({ back }) => !edges.has(back));
}
