import { bottom, centreX, sweep } from '@/lib/engine/collision';
import { bossPhase } from '@/machines/games/pizza/boss';
import { captainChart } from '@/machines/games/pizza/captain';
import { PIXEL, TILE } from '../tuning';
import type { PizzaWorld, Species, Thing } from '../world';
import { cellIndex, fall, walk } from '../world/body';
import { thingBehaviour } from './behaviour';
import { BOSS_EFFECTS, resize, watchForRider } from './boss';
import { ENEMY_EFFECTS } from './enemy';
import { launch } from './population';
import { throwBone, TIDE } from './shots';

const SHELL_PIXELS = 28;
/** With his claws up he is four and a half tiles tall. A jump from the floor rises under four. */
const CLAWS = 44 * PIXEL;
/** By phase. */
const SCUTTLE_SPEEDS = [0, 800, 900, 1000];
/** The furthest that the tide spreads each way, in tiles. */
const TIDE_REACH = 30;

function callTide(thing: Thing, world: PizzaWorld): void {
  const [home, row] = [cellIndex(centreX(thing)), cellIndex(bottom(thing) - 1)];
  const y = bottom(thing) - (TIDE.size[1] * PIXEL) / 2;
  for (const way of [-1, 1]) {
    for (let step = Math.max(way, 0); step < TIDE_REACH; step++) {
      const column = home + way * step;
      if ([row, row - 1].some((each) => world.terrain.walls.has(column, each))) break;
      launch(world, TIDE, [column * TILE + TILE / 2, y], [0, 0]);
    }
  }
}

const captain = thingBehaviour(captainChart, {
  ...BOSS_EFFECTS,
  turn: ENEMY_EFFECTS.turn,
  throwBone,
  callTide,
  raiseClaws: (thing, world) => resize(-sweep(world.terrain.walls, thing, 'y', -CLAWS))(thing),
  lowerClaws: (thing) => resize(SHELL_PIXELS * PIXEL - thing.height)(thing),
});

export const CAPTAIN: Species = {
  kind: 'captain',
  size: [36, SHELL_PIXELS],
  behaviour: captain,
  update(thing, world) {
    const { terrain } = world;
    watchForRider(thing, world);
    fall(thing, terrain, terrain.bedrock);
    const speed = SCUTTLE_SPEEDS[bossPhase(captain.context(thing).wounds)] ?? 0;
    if (captain.is(thing, 'scuttling') && walk(thing, terrain, speed)) {
      captain.send(thing, 'blocked', world);
    }
  },
};
