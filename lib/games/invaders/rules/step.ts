import { isDone, stillGoing, wake } from '@/lib/engine/behaviour';
import { dropBombs } from './bombing';
import { cannon, controlCannon } from '../entities/cannon';
import { moveDivers } from './dives';
import { explosion } from '../entities/explosions';
import { moveShots } from './flight';
import { horde } from '../entities/horde';
import { march } from './march';
import { flyMothership } from '../entities/mothership';
import { flySaucer } from '../entities/saucer';
import { endWave } from './waves';
import { stepRaid } from '../raid/step';
import { callNextWave, hasWavesLeft } from '../raid/waves';
import { isRaid, type InvadersWorld } from '../world';

function fireTimers(world: InvadersWorld): void {
  cannon.wake(world.cannon, world);
  for (const each of world.invaders) wake(each, world);
  for (const each of world.explosions) explosion.wake(each, world);
}

function removeFinished(world: InvadersWorld): void {
  world.invaders = stillGoing(world.invaders);
  world.shots = stillGoing(world.shots);
  world.explosions = stillGoing(world.explosions);
  if (world.mothership && isDone(world.mothership)) world.mothership = null;
}

function stepArcade(world: InvadersWorld): void {
  controlCannon(world);
  march(world);
  moveDivers(world);
  dropBombs(world);
  if (world.saucer) flySaucer(world.saucer, world);
  if (world.mothership) flyMothership(world.mothership, world);
  moveShots(world);
}

export function step(world: InvadersWorld): void {
  fireTimers(world);
  if (isRaid(world)) stepRaid(world);
  else stepArcade(world);
  // After the march, so that a stun of 16 ticks costs the horde 16 whole steps.
  horde.wake(world.horde, world);
  removeFinished(world);
  if (isRaid(world) && hasWavesLeft(world)) callNextWave(world);
  else endWave(world);
}
