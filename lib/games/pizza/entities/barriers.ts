import { overlaps } from '@/lib/engine/collision';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { driftChart, shutterChart, switchChart } from '@/machines/games/pizza/barriers';
import type { Species } from '../world';
import { thingBehaviour } from './behaviour';

export const DRIFT: Species = {
  kind: 'drift',
  size: [16, 48],
  behaviour: thingBehaviour(driftChart, {}),
};

const shutter = thingBehaviour(shutterChart, {});

export const SHUTTER: Species = {
  kind: 'shutter',
  size: [16, 48],
  behaviour: shutter,
  update(thing, world) {
    if (world.power > 0) shutter.send(thing, 'powered', world);
    else if (!overlaps(thing, world.rider)) shutter.send(thing, 'unpowered', world);
  },
};

export const SWITCH: Species = {
  kind: 'switch',
  size: [16, 20],
  sits: 'middle',
  behaviour: thingBehaviour(switchChart, {
    powerUp: (_, world) => void world.power++,
    powerDown: (_, world) => void world.power--,
  }),
  input: ([seconds = 0]) => ({ onTicks: seconds * TICKS_PER_SECOND }),
};
