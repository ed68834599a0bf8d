/** What the cannon's shots and weapons do to what they meet. */

import { is, isDone, send } from '@/lib/engine/behaviour';
import { bottom, centreX, overlaps, type Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { explode } from '../entities/explosions';
import { shot } from '../entities/shots';
import { CEILING, stride } from '../tuning';
import type { RaidWorld, Shot } from '../world';
import { touchesBunker } from '../world/bunkers';
import type { Part, Raider } from '../world/raid';
import { chain, fault, payTarget } from './chain';
import { part } from './parts';
import { kindOf } from './raiders';
import { dropSpark } from './sparks';
import { BLAST, RAID_SHOTS, WEAPON_HITS, WORTH } from '../raid-tuning';

type Target = Raider | Part;

/** What a box touches, lowest first and then from the left. That is the order of a weapon's kills. */
function targetsIn(box: Box, { raid }: RaidWorld): Target[] {
  const targets: Target[] = [];
  const { x, width } = box;
  for (const each of raid.raiders) {
    // This rules out most, and faster than `overlaps` can, which has to read boxes of every shape.
    if (each.x >= x + width || x >= each.x + each.width) continue;
    if (overlaps(box, each) && is(each, 'solid')) targets.push(each);
  }
  for (const each of raid.parts) if (overlaps(box, each) && !isDone(each)) targets.push(each);
  return targets.length > 1 ? targets.sort((a, b) => bottom(b) - bottom(a) || a.x - b.x) : targets;
}

function hitRaider(raider: Raider, byWeapon: boolean, world: RaidWorld): boolean {
  const { raid } = world;
  const [kind, plainWorth] = [kindOf(raider), is(raider, 'swooping') ? WORTH.swooping : 1];
  if (!send(raider, byWeapon ? 'blasted' : 'shot', world)) return false;
  raid.kills++;
  const worth = byWeapon ? Math.min(1 + ++raid.weaponKills, WORTH.most) : plainWorth;
  payTarget(world, raider.breed.points, worth, raider);
  if (kind) chain.send(raid.chain, kind, world);
  return true;
}

/** Returns whether the target was hurt. */
function hit(target: Target, byWeapon: boolean, world: RaidWorld): boolean {
  if ('breed' in target) return hitRaider(target, byWeapon, world);
  if (!part.is(target, 'open')) return false;
  for (let count = byWeapon ? WEAPON_HITS : 1; count > 0; count--) part.send(target, 'hit', world);
  return true;
}

/** Counts a shot that has ended. A miss is not counted while there is nothing to hit. */
function countShot(hasHit: boolean, world: RaidWorld): void {
  const { raiders, boss } = world.raid;
  const isBossThere = boss && is(boss, 'fighting') && !is(boss, 'arriving');
  if (!hasHit && !isBossThere && !raiders.some((each) => is(each, 'solid'))) return;
  world.shotsFired++;
  if (!hasHit) return fault(world, 'missed');
  world.hits++;
  world.shotsToLastHit = world.shotsFired;
}

/** A weapon's hit on all that is in a box. */
export function blast(box: Box, world: RaidWorld): void {
  const hurt = targetsIn(box, world).filter((target) => hit(target, true, world));
  countShot(hurt.length > 0, world);
}

function burst(shell: Shot, world: RaidWorld): void {
  const { size, rise, shrapnel } = BLAST;
  const [x, y] = [centreX(shell) - size / 2, shell.y - rise - size / 2];
  const box = { x, y, width: size, height: size };
  shot.send(shell, 'hitTarget', world);
  explode(world, 'blast', box);
  cue(world, 'blasted', box);
  blast(box, world);
  for (const drift of shrapnel) dropSpark(world, { ...box, height: size / 2 }, drift);
}

export function moveUp(body: Shot, kind: 'bolt' | 'fan' | 'shell', world: RaidWorld): void {
  const pixels = stride(RAID_SHOTS[kind].speed, world.tick);
  body.y -= pixels;
  const [target] = targetsIn(body, world);
  if (target && kind === 'shell') return burst(body, world);
  const hasHit = target !== undefined && hit(target, kind === 'fan', world);
  if (target) shot.send(body, hasHit ? 'hitTarget' : 'hitShield', world);
  else if (touchesBunker(world, body)) shot.send(body, 'hitBunker', world);
  else if (body.y <= CEILING) shot.send(body, 'hitEdge', world);
  else return;
  countShot(hasHit, world);
}
