/** Collisions between the hero, the monsters and their weapons. */

import { is, send, ticksInState } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { cue } from '@/lib/engine/world';
import { BESTIARY, isBoss } from '../monsters/bestiary';
import { boomerang } from '../entities/boomerang';
import { targetOf, touchesFigure } from '../monsters/figures';
import { hero } from '../entities/hero';
import { phaseOf } from '../monsters';
import { travel } from './motion';
import { pickup } from '../entities/pickups';
import { strikeCrystals } from '../entities/puzzles';
import { shot } from '../entities/shots';
import {
  bent,
  CELL,
  directionOf,
  grown,
  offset,
  shifted,
  velocity,
  WAYS,
  type Direction,
} from '../world/space';
import { bladeAt, swingOf } from '../entities/sword';
import { HERO, SPEEDS } from '../tuning';
import type { GiseldaWorld, Hero, Monster, Shot } from '../world';

/** The hero's weapons reach this far past what is drawn. Under half a cell, it crosses no wall. */
const GRACE = CELL / 2 - 5;
const SHOT_DAMAGE = 1;
/** How far a hex turns toward the hero each tick, in hundredths of its way forward. */
const HEX_BEND = 4;
/** A deflected sword makes its sound once in this many ticks. */
const CLANK_TICKS = 6;

function coreOf({ x, y }: Hero): Box {
  return shifted(HERO.core, x, y);
}

/** Whether a monster's armour or shield stops a blow that travels in this direction. */
function deflects(monster: Monster, going: Direction): boolean {
  if (is(monster, 'armoured')) return true;
  return is(monster, 'shielded') && monster.facing === WAYS[going].opposite;
}

function wound(world: GiseldaWorld, monster: Monster, going: Direction): void {
  const phase = phaseOf(monster);
  monster.health--;
  monster.recoil = going;
  if (monster.health === 0) send(monster, 'slain', world);
  else send(monster, phaseOf(monster) > phase ? 'wounded' : 'struck', world);
}

const isMetBy = (monster: Monster, weapon: Box): boolean =>
  overlaps(targetOf(monster), weapon) && is(monster, 'tangible');

function hurtHero(world: GiseldaWorld, damage: number, going: Direction): void {
  const body = world.hero;
  if (hero.is(body, 'safe') || hero.is(body, 'busy') || world.setup.invincible) return;
  body.health = Math.max(0, body.health - damage);
  body.recoil = going;
  hero.send(body, body.health > 0 ? 'hit' : 'slain', world);
}

export function swingSword(world: GiseldaWorld): void {
  const swing = swingOf(world);
  if (swing === null) return;
  const edge = bladeAt(world, swing).cells.map((cell) => grown(cell, GRACE));
  for (const cell of edge) strikeCrystals(world, cell);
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

/** The boomerang dazes a monster, or kills one that has 1 health. Returns whether it hit. */
function stun(world: GiseldaWorld, reach: Box, going: Direction): boolean {
  const monster = world.monsters.find((each) => isMetBy(each, reach));
  if (!monster) return false;
  if (isBoss(monster.kind) && send(monster, 'stunned', world)) return true;
  if (deflects(monster, going)) cue(world, 'clanked', reach);
  else if (BESTIARY[monster.kind].health === 1) wound(world, monster, going);
  else send(monster, 'stunned', world);
  return true;
}

export function moveBoomerang(world: GiseldaWorld): void {
  const thrown = world.boomerang;
  if (!thrown) return;
  boomerang.wake(thrown, world);
  const reach = grown(thrown, GRACE);
  const hooked = world.pickups.filter(
    (each) => overlaps(each, reach) && pickup.send(each, 'hooked', world),
  );

  if (boomerang.is(thrown, 'outward')) {
    const isStopped =
      hooked.length > 0 ||
      strikeCrystals(world, reach) ||
      stun(world, reach, thrown.direction) ||
      travel(world.ground.weapon, thrown, WAYS[thrown.direction], SPEEDS.boomerang);
    if (isStopped) boomerang.send(thrown, 'bumped', world);
  } else if (overlaps(thrown, world.hero)) {
    boomerang.send(thrown, 'caught', world);
    world.boomerang = null;
  } else {
    const { x, y } = velocity(offset(thrown, world.hero), SPEEDS.boomerang);
    thrown.x += x;
    thrown.y += y;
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
