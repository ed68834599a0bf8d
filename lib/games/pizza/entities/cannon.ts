import { centreX, centreY } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { ballChart, cannonChart } from '@/machines/games/pizza/cannon';
import { GRAVITY, PIXEL, TILE } from '../tuning';
import type { Species } from '../world';
import { thingBehaviour } from './behaviour';
import { launch } from './population';
import { fly } from './shots';

const BALL_SPEED = 480;
/** A cannon holds its fire while the rider is further off than this, either way. */
const RANGE = { across: 40 * TILE, upOrDown: 20 * TILE };
/** Its shot is heard from this near. */
const EARSHOT = 18 * TILE;
const MUZZLE = 2 * PIXEL;

const ball = thingBehaviour(ballChart, {});

export const BALL: Species = {
  kind: 'ball',
  size: [12, 12],
  behaviour: ball,
  update: (shot, world) => fly(shot, world, ball.is(shot, 'dropping') ? GRAVITY : 0),
};

export const CANNON: Species = {
  kind: 'cannon',
  size: [16, 16],
  behaviour: thingBehaviour(cannonChart, {
    fire(thing, world) {
      const across = Math.abs(thing.x - world.rider.x);
      if (across > RANGE.across || Math.abs(thing.y - world.rider.y) > RANGE.upOrDown) return;
      const muzzle = [centreX(thing) + thing.facing * MUZZLE, centreY(thing)] as const;
      launch(world, BALL, muzzle, [thing.facing * BALL_SPEED, 0]);
      if (across < EARSHOT) cue(world, 'fired', thing);
    },
  }),
  input: ([, late = 0]) => ({ lateTicks: Math.abs(late) }),
  facing: ({ numbers: [way = -1] }) => way,
};
