import { ofKind } from '../format/level';
import type { WindowsWorld } from '../world';
import { boxOf, type Layout } from '../format/layout';
import { terrainOf } from '../world/terrain';
import { WINDOW } from '../tuning';
import { crate } from './crate';
import { popUp } from './pop-up';
import { floorSwitch, gate } from './wiring';

type Furniture = Pick<WindowsWorld, 'crates' | 'switches' | 'gates' | 'popUps' | 'terrain'>;

export const STARTING_WINDOW = { x: 0, y: 0, ...WINDOW, swing: { x: 0, y: 0 } } as const;

/** All that is in a level as a try begins, besides the player and the window. */
export function furnish(layout: Layout, tick: number): Furniture {
  const { elements } = layout.level;
  const crates = ofKind(elements, 'crate').map((each, id) =>
    crate.create({ id, way: 1, vy: 0, ...boxOf(each) }, tick),
  );
  const switches = ofKind(elements, 'switch').map((each) =>
    floorSwitch.create({ channel: each.channel, ...boxOf(each) }, tick, { latch: each.latch }),
  );
  const gates = ofKind(elements, 'gate').map((each) => {
    const { channel, open } = each;
    return gate.create({ channel, startsOpen: open, ...boxOf(each) }, tick, { open });
  });
  const popUps = ofKind(elements, 'popUp').map((each) => popUp.create(boxOf(each), tick));
  const terrain = terrainOf({ layout, gates, popUps }, STARTING_WINDOW);
  return { crates, switches, gates, popUps, terrain };
}
