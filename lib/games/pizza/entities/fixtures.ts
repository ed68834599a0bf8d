import { bottom, sweep } from '@/lib/engine/collision';
import { checkpointChart } from '@/machines/games/pizza/checkpoint';
import { springChart } from '@/machines/games/pizza/spring';
import { trapChart } from '@/machines/games/pizza/trap';
import { spotOf } from './population';
import { rider } from './rider';
import { TILE } from '../tuning';
import type { Species } from '../world';
import { isInLine } from '../world/body';
import { thingBehaviour } from './behaviour';

/** A checkpoint counts when it is jumped over, up to this high, with no wall between. */
const CHECKPOINT_REACH = 5 * TILE;

const checkpoint = thingBehaviour(checkpointChart, {
  savePlace(thing, world) {
    world.restart = spotOf(thing, world);
  },
});

export const CHECKPOINT: Species = {
  kind: 'checkpoint',
  size: [16, 16],
  behaviour: checkpoint,
  update(thing, world) {
    const { rider: body } = world;
    const above = bottom(thing) - bottom(body);
    const inReach = isInLine(body, thing) && above >= 0 && above < CHECKPOINT_REACH;
    if (inReach && sweep(world.terrain.walls, thing, 'y', -above) === -above) {
      checkpoint.send(thing, 'passed', world);
    }
    if (world.restart !== spotOf(thing, world)) checkpoint.send(thing, 'replaced', world);
  },
};

export const SPRING: Species = {
  kind: 'spring',
  size: [14, 8],
  behaviour: thingBehaviour(springChart, {
    launchRider: (_, world) => rider.send(world.rider, 'sprung', world),
  }),
};

export const TRAP: Species = {
  kind: 'trap',
  size: [8, 44],
  behaviour: thingBehaviour(trapChart, {}),
  input: ([late = 0]) => ({ lateTicks: Math.abs(late) }),
};
