import { bottom, centreX } from '@/lib/engine/collision';
import { crumbleChart, platformChart } from '@/machines/games/pizza/floors';
import { cellIndex } from '../world/body';
import type { PizzaWorld, Species, Thing } from '../world';
import { thingBehaviour } from './behaviour';
import { followTrack } from './track';

const PLATFORM_SPEED = 256;

const platform = thingBehaviour(platformChart, {});

export const PLATFORM: Species = {
  kind: 'platform',
  size: [48, 8],
  sits: 'top',
  trackSpeed: PLATFORM_SPEED,
  behaviour: platform,
  update(thing, world) {
    const length = thing.track.ticks;
    const way = platform.is(thing, 'outbound') ? 1 : platform.is(thing, 'homebound') ? -1 : 0;
    thing.travelled += way;
    followTrack(thing, thing.travelled, length);
    if (way !== 0 && thing.travelled % length === 0) platform.send(thing, 'arrived', world);
  },
};

/** The platform under a thing that is not on solid ground. */
export function platformUnder(thing: Thing, { things, terrain }: PizzaWorld): Thing | undefined {
  const x = centreX(thing);
  const y = bottom(thing);
  if (terrain.floors.has(cellIndex(x), cellIndex(y))) return undefined;
  return things.find(
    (each) => each.y === y && each.species === PLATFORM && each.x < x && x < each.x + each.width,
  );
}

export const CRUMBLE: Species = {
  kind: 'crumble',
  size: [16, 16],
  behaviour: thingBehaviour(crumbleChart, {}),
};
