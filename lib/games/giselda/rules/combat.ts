/** Collisions between the hero's sword and shield, the monsters and their shots. */

import { is, ticksInState } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { hero } from './hero';
import { mirror } from '../entities/mirrors';
import { shot } from '../entities/shots';
import { bladeAt, swingOf } from '../entities/sword';
import { BESTIARY } from '../level/bestiary';
import { targetOf, touchesFigure } from '../monsters/figures';
import { SPEEDS } from '../tuning';
import type { GiseldaWorld, Shot } from '../world';
import { bent, directionOf, grown, offset, WAYS } from '../level/space';
import { travel } from '../world/motion';
import { strike } from '../hits/strikes';
import { coreOf, deflects, GRACE, hurtHero, isMetBy, wound } from '../hits/wounds';

const SHOT_DAMAGE = 1;
/** How far a hex turns toward the hero each tick, in hundredths of its way forward. */
const HEX_BEND = 4;
/** A deflected sword makes its sound once in this many ticks. */
const CLANK_TICKS = 6;

export function swingSword(world: GiseldaWorld): void {
  const swing = swingOf(world);
  if (swing === null) return;
  const edge = bladeAt(world, swing).cells.map((cell) => grown(cell, GRACE));
  for (const cell of edge) strike(world, cell);
  // Only the thrust turns a mirror, so that the sweep does not turn its neighbours too.
  for (const each of swing === 0 ? world.mirrors : []) {
    if (edge.some((cell) => overlaps(each, cell))) mirror.send(each, 'struck', world);
  }
  for (const monster of world.monsters) {
    const contact = edge.find((cell) => isMetBy(monster, cell));
    if (!contact) continue;
    const going = directionOf(offset(world.hero, monster));
    if (!deflects(monster, going)) wound(world, monster, going);
    else if (ticksInState(world.hero, world.tick) % CLANK_TICKS === 0)
      cue(world, 'clanked', contact);
  }
}

function landBeam(world: GiseldaWorld, beam: Shot): void {
  const reach = grown(beam, GRACE);
  // A monster that the blade has just hit absorbs the beam, so that a swing never counts twice.
  const monster = world.monsters.find(
    (each) => overlaps(targetOf(each), reach) && (is(each, 'tangible') || is(each, 'reeling')),
  );
  if (!monster) return;
  const going = directionOf(beam.bearing);
  if (deflects(monster, going)) cue(world, 'clanked', beam);
  else if (is(monster, 'tangible')) wound(world, monster, going);
  shot.send(beam, 'landed', world);
}

function landShot(world: GiseldaWorld, each: Shot): void {
  const body = world.hero;
  if (!overlaps(each, body)) return;
  const isFlying = shot.is(each, 'flying');
  const going = directionOf(isFlying ? each.bearing : offset(each, body));
  if (isFlying && hero.is(body, 'free') && body.facing === WAYS[going].opposite) {
    shot.send(each, 'parried', world);
  } else if (overlaps(each, coreOf(body))) {
    shot.send(each, 'landed', world);
    hurtHero(world, SHOT_DAMAGE, going);
  }
}

export function moveShots(world: GiseldaWorld): void {
  for (const each of world.shots) {
    shot.wake(each, world);
    if (shot.is(each, 'burning')) landShot(world, each);
    if (!shot.is(each, 'flying')) continue;
    if (each.kind === 'hex') each.bearing = bent(each.bearing, offset(each, world.hero), HEX_BEND);
    if (travel(world.ground.weapon, each, each.bearing, SPEEDS[each.kind]))
      shot.send(each, 'landed', world);
    else (each.kind === 'beam' ? landBeam : landShot)(world, each);
  }
}

export function touchMonsters(world: GiseldaWorld): void {
  const core = coreOf(world.hero);
  const monster = world.monsters.find(
    (each) => touchesFigure(each, core, world.tick) && is(each, 'harmful'),
  );
  if (monster)
    hurtHero(world, BESTIARY[monster.kind].damage, directionOf(offset(monster, world.hero)));
}
