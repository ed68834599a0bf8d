/** How much is left to do in one dungeon, in ticks. */

import { is } from '@/lib/engine/behaviour';
import type { ConditionOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import { BESTIARY, isBoss, type MonsterCharts } from '../monsters/bestiary';
import { CELL, centredOn, grown, lengthOf, offset } from '../world/space';
import { HERO } from '../tuning';
import { isFlagged, ticksToGo, type GiseldaWorld, type Monster } from '../world';
import { footingOn, placeOf, PLACES, placesOn, spread, ticksFrom } from './footing';
import { planPushes } from './pushes';
import type { Objective, Progress, DungeonGraph } from './graph';

/** Longer than any walk, so that completing an objective always counts as progress. */
export const OBJECTIVE_TICKS = 9000;
const BLOW_TICKS = 340;
const PUSH_TICKS = 160;
/** A plate counts as this many pushes, so that even the longest puzzle lowers the estimate. */
const MOST_PUSHES = 20;
/** The ticks from the end of each of a boss's states until it can next be hurt. */
const GUARD_TICKS: readonly (readonly [ConditionOf<MonsterCharts['ogre']>, number])[] = [
  ['appearing', 322],
  ['roaring', 272],
  ['stalking', 192],
  ['warning', 150],
  ['fighting', 0],
];
const LONGEST_GUARD = 360;
const LONGEST_DEATH = 100;

/** Distance fields are large, so only the latest of each kind are cached. */
const KEPT = { routes: 16, approaches: 2000 };

function cached<Key, Value>(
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

/**
 * The wait until a boss can be hurt. It is offset to 0 or less, so that meeting one costs nothing.
 */
function guardLeft(monster: Monster, tick: number): number {
  if (monster.health === 0) return ticksToGo(monster, tick) - LONGEST_DEATH - LONGEST_GUARD;
  if (!isBoss(monster.kind)) return 0;
  const stretch = GUARD_TICKS.find(([state]) => is(monster, state));
  return (stretch ? stretch[1] + ticksToGo(monster, tick) : 0) - LONGEST_GUARD;
}

export class Estimator {
  private readonly names = new WeakMap<Uint8Array, number>();
  private readonly serials = new Map<string, number>();
  private readonly objectivesLeft = new Map<number, readonly Objective[]>();
  private readonly routes = new Map<number, Float64Array>();
  private readonly approaches = new Map<string, Float64Array>();
  private readonly pushPlans = new Map<string, ReturnType<typeof planPushes>>();

  constructor(private readonly graph: DungeonGraph) {}

  /** A number that is the same wherever the same objectives are done. */
  serialOf(world: GiseldaWorld): number {
    const known = this.names.get(world.flags);
    if (known !== undefined) return known;
    const done = this.graph.objectives
      .map((objective) => Number(isFlagged(world, objective)))
      .join('');
    const serial = cached(this.serials, done, () => this.serials.size);
    this.names.set(world.flags, serial);
    return serial;
  }

  ticksLeft(world: GiseldaWorld): number {
    const serial = this.serialOf(world);
    const objectives = cached(this.objectivesLeft, serial, () =>
      this.graph.objectives.filter((objective) => !isFlagged(world, objective)),
    );
    const here = objectives.filter(({ room }) => room === world.room);
    const foes = world.monsters.filter(({ id }) => here.some((objective) => objective.id === id));
    const total = objectives.length * OBJECTIVE_TICKS;
    if (foes.length > 0) return total + this.fight(world, foes);
    if (here.some(({ kind }) => kind === 'push')) return total + this.shove(world);
    const { boomerang, hero } = world;
    const fetching = world.pickups.find((each) => each.kind === 'key' && is(each, 'carried'));
    if (fetching && boomerang)
      return total - BLOW_TICKS + lengthOf(offset(boomerang, hero)) / HERO.speed;
    const ticks = cached(this.routes, serial, () => this.routesTo(objectives, world), KEPT.routes);
    return total + ticksFrom(ticks, hero, this.graph.baseOf(world.room));
  }

  private fight(world: GiseldaWorld, foes: readonly Monster[]): number {
    let nearest = Infinity;
    let credit = 0;
    for (const foe of foes) {
      const walk = this.walkTo(world, grown(centredOn(foe, [1, 1]), 4 * CELL));
      const flight = lengthOf(offset(world.hero, foe)) / HERO.speed;
      const wait = guardLeft(foe, world.tick);
      nearest = Math.min(
        nearest,
        foe.health === 0 ? wait : wait + Math.min(walk, 2 * flight + BLOW_TICKS / 4),
      );
      const full = BESTIARY[foe.kind].health;
      credit += (full - foe.health) * Math.min(BLOW_TICKS, OBJECTIVE_TICKS / (full + 6));
    }
    return nearest - credit;
  }

  private shove(world: GiseldaWorld): number {
    const layout = this.layoutOf(world);
    const costs = world.blocks.map((block) => {
      const plan = cached(this.pushPlans, `${layout} ${block.id}`, () => planPushes(world, block));
      if (!plan) return Infinity;
      const slide = lengthOf(offset(block, block.goal)) / HERO.speed;
      const walk = plan.pushes === 0 ? 0 : this.walkTo(world, plan.stance, true);
      return (plan.pushes - MOST_PUSHES) * PUSH_TICKS + slide + Math.min(walk, OBJECTIVE_TICKS);
    });
    return Math.min(...costs);
  }

  private layoutOf(world: GiseldaWorld): string {
    const blocks = world.blocks.map(({ goal }) => placeOf(goal));
    return `${this.serialOf(world)} ${world.room.id} ${blocks.join()}`;
  }

  /** The ticks to walk to a box in this room, or with `exactly` to its top left cell. */
  private walkTo(world: GiseldaWorld, box: Box, exactly = false): number {
    // A monster's position is rounded, so that few distance fields are computed.
    const rough = (length: number): number => Math.round(length / (2 * CELL)) * 2 * CELL;
    const target = exactly ? box : { ...box, x: rough(box.x), y: rough(box.y) };
    const moving = world.blocks.some((block) => is(block, 'sliding'));
    const ground = moving ? world.room.ground : world.ground;
    const key = `${this.layoutOf(world)} ${moving} ${target.x} ${target.y}`;
    const ticks = cached(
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

  /** The ticks from each node of the dungeon to the nearest available objective. */
  private routesTo(objectives: readonly Objective[], world: GiseldaWorld): Float64Array {
    const { keys, hasBoomerang } = world.hero;
    const progress: Progress = { isDone: (each) => isFlagged(world, each), keys, hasBoomerang };
    const goals = objectives.flatMap((objective) => this.graph.nodesFor(objective, progress));
    return spread(this.graph.network(progress, 'back'), goals);
  }
}
