import { is, send } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { wipeBunkers } from '../world/bunkers';
import { cannon } from '../entities/cannon';
import { horde } from '../entities/horde';
import { CANNON, FASTEST_BEAT_TICKS, FIELD, HORDE, MARGIN } from '../tuning';
import type { Invader, InvadersWorld } from '../world';

const NOTES = 4;

const nextInLine = ({ invaders, horde: { turn } }: InvadersWorld): Invader | undefined =>
  invaders.find(({ id }) => id >= turn);

function form(world: InvadersWorld): void {
  const invader = nextInLine(world);
  if (invader) {
    send(invader, 'appeared', world);
    world.horde.turn = invader.id + 1;
  }
  if (nextInLine(world)) return;
  world.horde.turn = 0;
  horde.send(world.horde, 'formed', world);
}

function isAtEdge({ slotX, width }: Invader, world: InvadersWorld): boolean {
  if (horde.is(world.horde, 'left')) return slotX <= MARGIN;
  return horde.is(world.horde, 'right') && slotX + width >= FIELD.width - MARGIN;
}

/** After every invader has stepped, plays a note and tells the horde whether it is at the edge. */
function endRound(world: InvadersWorld): void {
  const { horde: body } = world;
  body.turn = 0;
  const atEdge = world.invaders.some((invader) => isAtEdge(invader, world));
  horde.send(body, atEdge ? 'reachedEdge' : 'stepped', world);
  if (world.tick - body.beatAt < FASTEST_BEAT_TICKS) return;
  body.beatAt = world.tick;
  cue(world, `march${(body.beats++ % NOTES) + 1}`, body);
}

function takeStep(invader: Invader, world: InvadersWorld): void {
  if (horde.is(world.horde, 'dropping')) invader.slotY += HORDE.drop;
  else invader.slotX += horde.is(world.horde, 'right') ? HORDE.step : -HORDE.step;
  invader.steps++;
  if (is(invader, 'inRank')) {
    invader.x = invader.slotX;
    invader.y = invader.slotY;
    wipeBunkers(world, invader);
  }
  if (invader.slotY + invader.height > CANNON.y) cannon.send(world.cannon, 'overrun', world);
}

/**
 * One invader appears or steps each tick, so the formation ripples, and speeds up as it shrinks.
 */
export function march(world: InvadersWorld): void {
  if (horde.is(world.horde, 'forming')) return form(world);
  if (!horde.is(world.horde, 'marching')) return;
  if (world.invaders.length === 0) {
    if (!world.mothership) horde.send(world.horde, 'wipedOut', world);
    return;
  }
  if (!nextInLine(world)) endRound(world);
  const invader = nextInLine(world);
  if (!invader) return;
  takeStep(invader, world);
  world.horde.turn = invader.id + 1;
}
