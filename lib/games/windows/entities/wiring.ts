/** Switches, and the gates that they work. */

import { Behaviour } from '@/lib/engine/behaviour';
import { gateChart } from '@/machines/games/windows/gate';
import { switchChart } from '@/machines/games/windows/switch';
import type { Gate, Switch, WindowsWorld } from '../world';
import { bodiesOf, pinnedAt, terrainOf, touches } from '../world/terrain';

export const floorSwitch = new Behaviour<typeof switchChart, Switch, WindowsWorld>(switchChart, {});

export const gate = new Behaviour<typeof gateChart, Gate, WindowsWorld>(gateChart, {
  reshapeTerrain(_, world) {
    world.terrain = terrainOf(world, world.window);
  },
});

export function workGates(world: WindowsWorld): void {
  const { layout, window, switches, gates } = world;
  if (switches.length === 0) return;
  const bodies = bodiesOf(world);
  const weights = bodies.concat(layout.pinned.map((wall) => pinnedAt(layout, wall, window)));
  for (const each of switches) {
    const isTouched = weights.some((weight) => touches(world, weight, each));
    floorSwitch.send(each, isTouched ? 'pressed' : 'released', world);
  }
  for (const each of gates) {
    const own = switches.filter(({ channel }) => channel === each.channel);
    const isOn = own.length > 0 && own.every((one) => floorSwitch.is(one, 'on'));
    gate.send(each, isOn === each.startsOpen ? 'calledShut' : 'calledOpen', world);
    if (gate.is(each, 'propped') && !bodies.some((body) => touches(world, body, each))) {
      gate.send(each, 'cleared', world);
    }
  }
}
