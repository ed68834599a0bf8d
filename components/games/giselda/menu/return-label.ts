import type { GiseldaWorld } from '@/lib/games/giselda/world';

/** What the menu calls its way back, by where that leads. */
export function returnLabel({ realm, room, dungeonMap }: GiseldaWorld): string {
  const place = realm.returnFrom(room);
  if (place && realm.mapOf(place.room) !== dungeonMap) return 'Leave the dungeon';
  return `Go back to the ${realm.isQuest && dungeonMap === realm.first ? 'start' : 'entrance'}`;
}
