import { centreX } from '@/lib/engine/collision';
import { approach } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { wipeBunkers } from '../world/bunkers';
import { cannon, strikeCannon } from '../entities/cannon';
import { horde } from '../entities/horde';
import { diver } from '../entities/invaders';
import { DIVE, GROUND, HORDE, stride } from '../tuning';
import type { Invader, InvadersWorld } from '../world';

/** Faster than the last invader marches, so that a diver always catches its slot. */
const RETURN_SPEED = HORDE.step + 1;

const isDiver = ({ breed }: Invader): boolean => breed.name === 'diver';

function sendOneDown(world: InvadersWorld): void {
  if (!horde.is(world.horde, 'marching') || !cannon.is(world.cannon, 'alive')) return;
  if (++world.horde.sinceDive < DIVE.everyTicks) return;
  world.horde.sinceDive = 0;
  const ready = world.invaders.filter((each) => isDiver(each) && diver.is(each, 'marching'));
  const chosen = ready.length > 0 ? ready[roll(world, ready.length)] : undefined;
  if (chosen) diver.send(chosen, 'sentDown', world);
}

function dive(invader: Invader, world: InvadersWorld): void {
  if (invader.y < DIVE.commitY) invader.x += Math.sign(centreX(world.cannon) - centreX(invader));
  invader.y += stride(DIVE.speed, world.tick);
  wipeBunkers(world, invader);
  if (strikeCannon(invader, world)) diver.send(invader, 'crashed', world);
  else if (invader.y + invader.height >= GROUND) diver.send(invader, 'passedGround', world);
}

function rejoin(invader: Invader, world: InvadersWorld): void {
  invader.x = approach(invader.x, invader.slotX, RETURN_SPEED);
  invader.y = approach(invader.y, invader.slotY, 1);
  if (invader.x === invader.slotX && invader.y === invader.slotY) {
    diver.send(invader, 'reachedSlot', world);
  }
}

export function moveDivers(world: InvadersWorld): void {
  sendOneDown(world);
  for (const invader of world.invaders) {
    if (!isDiver(invader)) continue;
    if (diver.is(invader, 'diving')) dive(invader, world);
    else if (diver.is(invader, 'returning')) rejoin(invader, world);
  }
}
