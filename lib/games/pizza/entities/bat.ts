import { batChart } from '@/machines/games/pizza/bat';
import type { Species } from '../world';
import { thingBehaviour } from './behaviour';
import { ENEMY_EFFECTS } from './enemy';
import { followTrack, trackTicks } from './track';

const AVERAGE_SPEED = 200;

const bat = thingBehaviour(batChart, ENEMY_EFFECTS);

export const BAT: Species = {
  kind: 'bat',
  size: [16, 10],
  sits: 'middle',
  behaviour: bat,
  update(thing, world) {
    if (!bat.is(thing, 'flying')) return;
    const leg = trackTicks(thing, world, AVERAGE_SPEED);
    thing.travelled = (thing.travelled + 1) % (2 * leg);
    const along = leg - Math.abs(leg - thing.travelled);
    // Smoothstep, so that it slows into each turn.
    followTrack(thing, world, along * along * (3 * leg - 2 * along), leg * leg * leg);
    if (thing.vx !== 0) thing.facing = Math.sign(thing.vx);
  },
};
