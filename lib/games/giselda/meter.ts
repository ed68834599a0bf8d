import { LEVEL_WORTH, type Meter } from '@/lib/engine/meter';
import { isFlagged, type GiseldaWorld } from './world';

/** More than one room has features, so that rooms count first. */
const ROOM_WORTH = 1000;

const roomsSeen = (world: GiseldaWorld): number =>
  world.realm.rooms.filter((room) => isFlagged(world, room)).length;

/** By the rooms that have been seen, and then by all that has been slain, taken or opened. */
export const meterFor = (): Meter<GiseldaWorld> => ({
  read: (world) =>
    (world.realm.isQuest ? 0 : world.levelIndex * LEVEL_WORTH) +
    roomsSeen(world) * ROOM_WORTH +
    world.flags.reduce((sum, flag) => sum + flag, 0),
  describe: (world) => `${roomsSeen(world)}/${world.realm.rooms.length} rooms`,
});
