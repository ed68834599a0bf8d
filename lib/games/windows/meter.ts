import { centreX, centreY } from '@/lib/engine/collision';
import { LEVEL_WORTH, type Meter } from '@/lib/engine/meter';
import { floorSwitch } from './entities/wiring';
import { SUB } from './tuning';
import type { WindowsWorld } from './world';
import { placeOf } from './world/terrain';

/** Further than any level is wide, so that a switch counts for more than standing near the exit. */
const SWITCH_WORTH = 10_000;

/** By the switches that are on, and then by the distance to the exit. */
export const meterFor = (): Meter<WindowsWorld> => ({
  read(world) {
    const { player, layout, levelIndex, switches } = world;
    const exit = placeOf(world, layout.exit);
    const distance =
      Math.abs(centreX(exit) - centreX(player)) + Math.abs(centreY(exit) - centreY(player));
    const switchedOn = switches.filter((each) => floorSwitch.is(each, 'on')).length;
    return levelIndex * LEVEL_WORTH + switchedOn * SWITCH_WORTH - Math.round(distance / SUB);
  },
});
