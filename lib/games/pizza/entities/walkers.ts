import { send } from '@/lib/engine/behaviour';
import { goblinChart } from '@/machines/games/pizza/goblin';
import { houndChart } from '@/machines/games/pizza/hound';
import { impChart } from '@/machines/games/pizza/imp';
import { urchinChart } from '@/machines/games/pizza/urchin';
import type { PizzaWorld, Species, Thing } from '../world';
import { thingBehaviour } from './behaviour';
import { ENEMY_EFFECTS, moveOnFoot, seesRider, type Sight } from './enemy';
import { platformUnder } from './floors';

const IMP_SPEED = 150;
const URCHIN_SPEED = 110;
const HOUND_SPEED = 820;
const HOUND_SIGHT: Sight = { ahead: 9, behind: 4, upOrDown: 1.5 };
const GOBLIN_SIGHT: Sight = { ahead: 11, behind: 11, upOrDown: 6 };

const imp = thingBehaviour(impChart, ENEMY_EFFECTS);
const urchin = thingBehaviour(urchinChart, ENEMY_EFFECTS);
const hound = thingBehaviour(houndChart, ENEMY_EFFECTS);
const goblin = thingBehaviour(goblinChart, ENEMY_EFFECTS);

export const IMP: Species = {
  kind: 'imp',
  size: [12, 12],
  behaviour: imp,
  update: (thing, world) => moveOnFoot(thing, world, imp.is(thing, 'walking') ? IMP_SPEED : 0),
};

export const URCHIN: Species = {
  kind: 'urchin',
  size: [12, 12],
  behaviour: urchin,
  update: (thing, world) =>
    moveOnFoot(thing, world, urchin.is(thing, 'walking') ? URCHIN_SPEED : 0),
};

export const HOUND: Species = {
  kind: 'hound',
  size: [16, 12],
  behaviour: hound,
  update(thing, world) {
    if (hound.is(thing, 'watching') && seesRider(thing, world, HOUND_SIGHT)) {
      hound.send(thing, 'sawRider', world);
    }
    moveOnFoot(thing, world, hound.is(thing, 'charging') ? HOUND_SPEED : 0);
  },
};

/** The platform that a goblin stands on, which stays at its start until the goblin is beaten. */
export function heldBy(thing: Thing, world: PizzaWorld): Thing | undefined {
  return goblin.is(thing, 'guarding') ? platformUnder(thing, world) : undefined;
}

export const GOBLIN: Species = {
  kind: 'goblin',
  size: [12, 15],
  behaviour: goblin,
  update(thing, world) {
    if (goblin.is(thing, 'watching') && seesRider(thing, world, GOBLIN_SIGHT)) {
      goblin.send(thing, 'sawRider', world);
    }
    const platform = heldBy(thing, world);
    if (!platform || !send(platform, 'held', world)) moveOnFoot(thing, world, 0);
  },
};
