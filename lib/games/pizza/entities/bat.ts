import { batChart } from '@/machines/games/pizza/bat';
import type { Species } from '../world';
import { thingBehaviour } from './behaviour';
import { ENEMY_EFFECTS } from './enemy';
import { shuttle } from './track';

const AVERAGE_SPEED = 200;

const bat = thingBehaviour(batChart, ENEMY_EFFECTS);

export const BAT: Species = {
  kind: 'bat',
  size: [16, 10],
  sits: 'middle',
  trackSpeed: AVERAGE_SPEED,
  behaviour: bat,
  update(thing) {
    if (!bat.is(thing, 'flying')) return;
    shuttle(thing);
    if (thing.vx !== 0) thing.facing = Math.sign(thing.vx);
  },
};
