import { is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import {
  driftChart,
  shutterChart,
  switchChart,
  WARNING_TICKS,
} from '@/machines/games/pizza/barriers';
import type { PizzaWorld, Species } from '../world';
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
    if (world.switchesOn > 0) shutter.send(thing, 'powered', world);
    else if (!overlaps(thing, world.rider)) shutter.send(thing, 'unpowered', world);
  },
};

export const SWITCH: Species = {
  kind: 'switch',
  size: [16, 20],
  sits: 'middle',
  behaviour: thingBehaviour(switchChart, {
    powerUp: (_, world) => void world.switchesOn++,
    powerDown: (_, world) => void world.switchesOn--,
  }),
  input: ([seconds = 0]) => ({ onTicks: seconds * TICKS_PER_SECOND }),
};

/** The ticks until the last switch goes off. */
export function ticksOfPower({ things, switchesOn, tick }: PizzaWorld): number {
  const on =
    switchesOn > 0 ? things.filter((thing) => thing.species === SWITCH && is(thing, 'on')) : [];
  const offAt = on.map(
    (thing) =>
      (thing.chartState.timers[0]?.dueTick ?? tick) + (is(thing, 'steady') ? WARNING_TICKS : 0),
  );
  return Math.max(tick, ...offAt) - tick;
}
