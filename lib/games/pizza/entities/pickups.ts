import { award, cue } from '@/lib/engine/world';
import { pickupChart } from '@/machines/games/pizza/pickup';
import { rider } from './rider';
import { POINTS, TIPS_FOR_A_LIFE } from '../tuning';
import { claim, type PizzaWorld, type Species, type Thing } from '../world';
import { thingBehaviour } from './behaviour';

function pickup(
  kind: 'tip' | 'slice' | 'golden',
  give: (thing: Thing, world: PizzaWorld) => void,
): Species {
  const behaviour = thingBehaviour(pickupChart, {
    collect(thing, world) {
      if (claim(world, thing.id)) give(thing, world);
    },
  });
  return { kind, size: [14, 14], sits: 'middle', takenForGood: true, behaviour };
}

export const TIP = pickup('tip', (thing, world) => {
  world.score += POINTS.tip;
  cue(world, 'tip', thing);
  if (++world.tips % TIPS_FOR_A_LIFE === 0) rider.send(world.rider, 'earnedLife', world);
});

export const SLICE = pickup('slice', (_, world) => rider.send(world.rider, 'ate', world));

export const GOLDEN = pickup('golden', (thing, world) => {
  world.goldenSlices++;
  award(world, POINTS.golden, thing);
  cue(world, 'golden', thing);
});
