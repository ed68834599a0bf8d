import { is, send } from '@/lib/engine/behaviour';
import { bottom, centreX, overlaps, sweep, touches, type Box } from '@/lib/engine/collision';
import { face, isInLine, isInPit } from '../world/body';
import { harmRider, placeRider, rider } from '../entities/rider';
import { BAG, PIXEL, RIDER, TILE } from '../tuning';
import type { PizzaWorld, Rider, Thing } from '../world';

function inset({ x, y, width, height }: Box, sides: number, top: number, below: number): Box {
  return { x: x + sides, y: y + top, width: width - 2 * sides, height: height - top - below };
}

/** What the swinging bag covers. A wall cuts it short. */
function bagBox({ rider: body, terrain }: PizzaWorld): Box {
  const reach = Math.abs(sweep(terrain.walls, body, 'x', body.facing * BAG.reach));
  const width = reach + (body.width >> 1);
  const x = body.facing > 0 ? centreX(body) : centreX(body) - width;
  return { x, y: body.y - BAG.above, width, height: body.height + BAG.above + BAG.below };
}

function meet(body: Rider, thing: Thing, world: PizzaWorld): void {
  const fromAbove = bottom(body) > body.lastBottom && body.lastBottom <= thing.y + RIDER.stompDepth;
  if (fromAbove && send(thing, 'stomped', world)) rider.send(body, 'bounced', world);
  else if (!is(thing, 'harmful')) send(thing, 'touched', world);
  else if (overlaps(inset(body, RIDER.hurtInset, RIDER.hurtInset, RIDER.hurtInset), thing)) {
    // Knockback is backward, so the rider first turns to what hit it.
    if (rider.is(body, 'exposed')) face(body, thing);
    harmRider(world);
  }
}

/** Sends each thing an event for what the rider did to it. Its chart decides what follows. */
export function meetThings(world: PizzaWorld): void {
  const { rider: body } = world;
  const bag = rider.is(body, 'swinging') && rider.is(body, 'alive') ? bagBox(world) : null;
  for (const thing of world.things) {
    if (bag && thing.struckBy !== body.swungAt && overlaps(bag, thing)) {
      thing.struckBy = body.swungAt;
      const isHit = send(thing, 'struck', world) && !thing.species.takenForGood;
      if (isHit) rider.send(body, 'refreshed', world);
    }
    if (isInLine(body, thing) && overlaps(body, thing) && rider.is(body, 'alive'))
      meet(body, thing, world);
  }
}

/** Spikes, lava, water and the pit. A hazard's tile is forgiving at its edges and its top. */
export function meetHazards(world: PizzaWorld): void {
  const { rider: body, terrain } = world;
  const core = inset(body, 4 * PIXEL, 5 * PIXEL, (TILE >> 1) - 2 * PIXEL);
  if (touches(terrain.spikes, core)) harmRider(world);

  const liquid = touches(terrain.lava, core) ? 'burned' : touches(terrain.water, core) && 'sank';
  const harm = isInPit(body, terrain) ? 'fell' : liquid;
  if (harm && world.setup.invincible) placeRider(body, body.footing);
  else if (harm) harmRider(world, harm);
}
