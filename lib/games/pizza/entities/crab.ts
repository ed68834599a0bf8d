import { crabChart } from '@/machines/games/pizza/crab';
import type { Species } from '../world';
import { thingBehaviour } from './behaviour';
import { ENEMY_EFFECTS, tumbleAway } from './enemy';
import { shuttle } from './track';

const AVERAGE_SPEED = 220;

const crab = thingBehaviour(crabChart, ENEMY_EFFECTS);

export const CRAB: Species = {
  kind: 'crab',
  size: [14, 12],
  sits: 'middle',
  trackSpeed: AVERAGE_SPEED,
  behaviour: crab,
  facing: ({ column, row }, { walls }) => (walls.has(column - 1, row) ? 1 : -1),
  update(thing) {
    if (crab.is(thing, 'climbing')) shuttle(thing);
    else if (crab.is(thing, 'tumbling')) tumbleAway(thing);
  },
};
