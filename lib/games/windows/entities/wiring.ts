/** Switches, and the gates that they work. */

import { Behaviour } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { gateChart } from '@/machines/games/windows/gate';
import { switchChart } from '@/machines/games/windows/switch';
import type { Channel } from '../format/level';
import type { Gate, Switch, WindowsWorld } from '../world';
import { pinnedAt, terrainOf, touches } from '../world/terrain';

export const floorSwitch = new Behaviour<typeof switchChart, Switch, WindowsWorld>(switchChart, {});

export const gate = new Behaviour<typeof gateChart, Gate, WindowsWorld>(gateChart, {
  reshapeTerrain(_, world) {
    world.terrain = terrainOf(world, world.window);
  },
});

function hasBodyOn(world: WindowsWorld, part: Box): boolean {
  const { player, crates } = world;
  return touches(world, player, part) || crates.some((crate) => touches(world, crate, part));
}

function hasWallOn(world: WindowsWorld, part: Box): boolean {
  const { layout, window } = world;
  return layout.pinned.some((wall) => touches(world, pinnedAt(layout, wall, window), part));
}

/** Whether a channel has switches, and all of them are on. */
function isOn({ switches }: WindowsWorld, channel: Channel): boolean {
  const isOwn = (each: Switch): boolean => each.channel === channel;
  return (
    switches.some(isOwn) && switches.every((each) => !isOwn(each) || floorSwitch.is(each, 'on'))
  );
}

export function workGates(world: WindowsWorld): void {
  if (world.switches.length === 0) return;
  for (const each of world.switches) {
    const isTouched = hasBodyOn(world, each) || hasWallOn(world, each);
    floorSwitch.send(each, isTouched ? 'pressed' : 'released', world);
  }
  for (const each of world.gates) {
    const shouldShut = isOn(world, each.channel) === each.startsOpen;
    gate.send(each, shouldShut ? 'calledShut' : 'calledOpen', world);
    if (gate.is(each, 'propped') && !hasBodyOn(world, each)) gate.send(each, 'cleared', world);
  }
}
