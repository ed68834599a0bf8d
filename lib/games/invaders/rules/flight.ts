import { is, send } from '@/lib/engine/behaviour';
import { bottom, overlaps } from '@/lib/engine/collision';
import { touchesBunker } from '../world/bunkers';
import { strikeCannon } from '../entities/cannon';
import { mothership } from '../entities/mothership';
import { saucer } from '../entities/saucer';
import { isBomb, shot } from '../entities/shots';
import { BOMB, CEILING, GROUND, SHOT, stride } from '../tuning';
import type { Invader, InvadersWorld, Shot } from '../world';

type Impact = 'hitTarget' | 'hitBunker' | 'hitShot' | 'hitShield' | 'hitEdge' | null;

const isInLine = ({ x, width }: Invader, body: Shot): boolean =>
  x < body.x + body.width && body.x < x + width;

/** Sends an event to whatever the cannon's shot has hit, and returns the shot's own event. */
function shotImpact(body: Shot, inLine: readonly Invader[], world: InvadersWorld): Impact {
  const invader = inLine.find((each) => overlaps(body, each) && is(each, 'solid'));
  if (invader) {
    send(invader, 'shot', world);
    return 'hitTarget';
  }
  const { saucer: small, mothership: large } = world;
  if (small && overlaps(body, small) && saucer.send(small, 'shot', world)) return 'hitTarget';
  if (large && overlaps(body, large) && mothership.is(large, 'fighting')) {
    return mothership.send(large, 'shot', world) ? 'hitTarget' : 'hitShield';
  }

  const bomb = world.shots.find((each) => isBomb(each) && overlaps(body, each));
  if (bomb && shot.send(bomb, 'hitShot', world)) return 'hitShot';
  if (touchesBunker(world, body)) return 'hitBunker';
  return body.y <= CEILING ? 'hitEdge' : null;
}

function bombImpact(body: Shot, world: InvadersWorld): Impact {
  if (strikeCannon(body, world)) return 'hitTarget';
  if (touchesBunker(world, body)) return 'hitBunker';
  return bottom(body) >= GROUND ? 'hitEdge' : null;
}

/** Moves every shot a pixel at a time, so that none skips the last pixel of a bunker. */
export function moveShots(world: InvadersWorld): void {
  const bombSpeed = world.invaders.length <= BOMB.fewInvaders ? BOMB.fastSpeed : BOMB.speed;
  for (const body of world.shots) {
    const falling = isBomb(body);
    const pixels = falling ? stride(bombSpeed, world.tick) : SHOT.speed;
    const inLine = falling ? [] : world.invaders.filter((each) => isInLine(each, body));
    for (let pixel = 0; pixel < pixels && shot.is(body, 'flying'); pixel++) {
      body.y += falling ? 1 : -1;
      const impact = falling ? bombImpact(body, world) : shotImpact(body, inLine, world);
      if (impact) shot.send(body, impact, world);
      if (!falling && (impact === 'hitTarget' || impact === 'hitShot')) {
        world.hits++;
        world.shotsToLastHit = world.shotsFired;
      }
    }
  }
}
