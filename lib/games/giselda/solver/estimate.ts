/** How much is left to do in one dungeon, in ticks. */

import { is } from '@/lib/engine/behaviour';
import type { ConditionOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import { BESTIARY, isBoss, type MonsterCharts } from '../monsters/bestiary';
import { CELL, centredOn, grown, lengthOf, offset } from '../world/space';
import { HERO } from '../tuning';
import { isRecorded, ticksToGo, type GiseldaWorld, type Monster } from '../world';
import { footingOn, placeOf, PLACES, placesOn, spread, ticksFrom } from './footing';
import { planPushes } from './pushes';
import type { Errand, Progress, Survey } from './survey';

/** More than any walk, so that finishing an errand always counts as progress. */
export const ERRAND_TICKS = 9000;
const BLOW_TICKS = 340;
const PUSH_TICKS = 160;
/** A plate's errand is worth this many pushes, so that the longest puzzle still pays. */
const MOST_PUSHES = 20;
/** How long a boss may yet keep its guard up, from the end of each stretch of its round. */
const GUARD_TICKS: readonly (readonly [ConditionOf<MonsterCharts['ogre']>, number])[] = [
  ['appearing', 322],
  ['roaring', 272],
  ['stalking', 192],
  ['warning', 150],
  ['fighting', 0],
];
const LONGEST_GUARD = 360;
const LONGEST_DEATH = 100;

/** Fields of ticks are large, so only the latest of each kind are kept. */
const KEPT = { routes: 16, approaches: 2000 };

function remembered<Key, Value>(
  cache: Map<Key, Value>,
  key: Key,
  make: () => Value,
  most = Infinity,
): Value {
  if (cache.has(key)) return cache.get(key) as Value;
  const value = make();
  const [oldest] = cache.keys();
  if (cache.size >= most && oldest !== undefined) cache.delete(oldest);
  cache.set(key, value);
  return value;
}

/** It is never above 0, so that walking in on a boss is no setback. */
function guardLeft(monster: Monster, tick: number): number {
  if (monster.health === 0) return ticksToGo(monster, tick) - LONGEST_DEATH - LONGEST_GUARD;
  if (!isBoss(monster.kind)) return 0;
  const stretch = GUARD_TICKS.find(([state]) => is(monster, state));
  return (stretch ? stretch[1] + ticksToGo(monster, tick) : 0) - LONGEST_GUARD;
}

export class Outlook {
  private readonly names = new WeakMap<Uint8Array, number>();
  private readonly serials = new Map<string, number>();
  private readonly agendas = new Map<number, readonly Errand[]>();
  private readonly routes = new Map<number, Float64Array>();
  private readonly approaches = new Map<string, Float64Array>();
  private readonly shovings = new Map<string, ReturnType<typeof planPushes>>();

  constructor(private readonly survey: Survey) {}

  /** A number that is the same wherever the same errands are done. */
  serialOf(world: GiseldaWorld): number {
    const known = this.names.get(world.deeds);
    if (known !== undefined) return known;
    const done = this.survey.errands.map((errand) => Number(isRecorded(world, errand))).join('');
    const serial = remembered(this.serials, done, () => this.serials.size);
    this.names.set(world.deeds, serial);
    return serial;
  }

  ticksLeft(world: GiseldaWorld): number {
    const serial = this.serialOf(world);
    const errands = remembered(this.agendas, serial, () =>
      this.survey.errands.filter((errand) => !isRecorded(world, errand)),
    );
    const here = errands.filter(({ room }) => room === world.room);
    const foes = world.monsters.filter(({ id }) => here.some((errand) => errand.id === id));
    const total = errands.length * ERRAND_TICKS;
    if (foes.length > 0) return total + this.fight(world, foes);
    if (here.some(({ kind }) => kind === 'push')) return total + this.shove(world);
    const { boomerang, hero } = world;
    const fetching = world.pickups.find((each) => each.kind === 'key' && is(each, 'carried'));
    if (fetching && boomerang)
      return total - BLOW_TICKS + lengthOf(offset(boomerang, hero)) / HERO.pace;
    const ticks = remembered(this.routes, serial, () => this.routesTo(errands, world), KEPT.routes);
    return total + ticksFrom(ticks, hero, this.survey.baseOf(world.room));
  }

  private fight(world: GiseldaWorld, foes: readonly Monster[]): number {
    let nearest = Infinity;
    let credit = 0;
    for (const foe of foes) {
      const walk = this.walkTo(world, grown(centredOn(foe, [1, 1]), 4 * CELL));
      const flight = lengthOf(offset(world.hero, foe)) / HERO.pace;
      const wait = guardLeft(foe, world.tick);
      nearest = Math.min(
        nearest,
        foe.health === 0 ? wait : wait + Math.min(walk, 2 * flight + BLOW_TICKS / 4),
      );
      const full = BESTIARY[foe.kind].health;
      credit += (full - foe.health) * Math.min(BLOW_TICKS, ERRAND_TICKS / (full + 6));
    }
    return nearest - credit;
  }

  private shove(world: GiseldaWorld): number {
    const layout = this.layoutOf(world);
    const costs = world.blocks.map((block) => {
      const plan = remembered(this.shovings, `${layout} ${block.id}`, () =>
        planPushes(world, block),
      );
      if (!plan) return Infinity;
      const slide = lengthOf(offset(block, block.goal)) / HERO.pace;
      const walk = plan.pushes === 0 ? 0 : this.walkTo(world, plan.stance, true);
      return (plan.pushes - MOST_PUSHES) * PUSH_TICKS + slide + Math.min(walk, ERRAND_TICKS);
    });
    return Math.min(...costs);
  }

  private layoutOf(world: GiseldaWorld): string {
    const blocks = world.blocks.map(({ goal }) => placeOf(goal));
    return `${this.serialOf(world)} ${world.room.id} ${blocks.join()}`;
  }

  /** The walk within the room to a box, or to just its place. */
  private walkTo(world: GiseldaWorld, box: Box, exactly = false): number {
    // Monsters are followed roughly, so that few fields are worked out.
    const rough = (length: number): number => Math.round(length / (2 * CELL)) * 2 * CELL;
    const target = exactly ? box : { ...box, x: rough(box.x), y: rough(box.y) };
    const moving = world.blocks.some((block) => is(block, 'sliding'));
    const ground = moving ? world.room.ground : world.ground;
    const key = `${this.layoutOf(world)} ${moving} ${target.x} ${target.y}`;
    const ticks = remembered(
      this.approaches,
      key,
      () => {
        const footing = footingOn(ground.walker);
        const network = { size: PLACES, isOpen: (place: number) => footing[place] === 1 };
        return spread(network, exactly ? [placeOf(target)] : placesOn(target));
      },
      KEPT.approaches,
    );
    return ticksFrom(ticks, world.hero);
  }

  /** The ticks from each node of the dungeon to the nearest errand that can be run. */
  private routesTo(errands: readonly Errand[], world: GiseldaWorld): Float64Array {
    const { keys, hasBoomerang } = world.hero;
    const progress: Progress = { isDone: (each) => isRecorded(world, each), keys, hasBoomerang };
    const goals = errands.flatMap((errand) => this.survey.nodesFor(errand, progress));
    return spread(this.survey.network(progress, 'back'), goals);
  }
}
