import { Behaviour } from '@/lib/engine/behaviour';
import { riderChart } from '@/machines/games/pizza/rider';
import { standIn } from '../world/body';
import type { Cell } from '../format/map';
import { RIDER } from '../tuning';
import type { PizzaWorld, Rider } from '../world';

/** Sets the rider down, at rest, in a cell. */
export function placeRider(body: Rider, cell: Cell): void {
  standIn(body, cell);
  body.vx = 0;
  body.vy = 0;
  body.riding = null;
  body.footing = cell;
  body.inExitOn = true;
  body.inExitBack = true;
}

function takeOff(speed: number): (body: Rider) => void {
  return (body) => {
    body.vy = -speed;
    body.riding = null;
  };
}

export const rider = new Behaviour<typeof riderChart, Rider, PizzaWorld>(riderChart, {
  leap(body) {
    takeOff(RIDER.jumpSpeed)(body);
    body.jumps++;
  },
  rebound: takeOff(RIDER.jumpSpeed),
  fling: takeOff(RIDER.springSpeed),
  recoil(body) {
    takeOff(RIDER.recoil.upward)(body);
    body.vx = -body.facing * RIDER.recoil.sideways;
  },
  touchDown(body, world) {
    body.landedAt = world.tick;
  },
  startSwing(body, world) {
    body.swungAt = world.tick;
  },
  regainFooting: (body) => placeRider(body, body.footing),
  respawn(body, world) {
    placeRider(body, world.restart);
    world.needsReset = true;
  },
  win(_, world) {
    world.outcome = 'won';
  },
  lose(_, world) {
    world.outcome = 'lost';
  },
});

/** Takes a heart, unless the rider is safe for now. */
export function harmRider(world: PizzaWorld): void {
  if (!world.setup.invincible) rider.send(world.rider, 'hit', world);
}
