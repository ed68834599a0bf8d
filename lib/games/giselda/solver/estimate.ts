/** How much is left to do in one realm, in ticks. */

import { is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver/search';
import type { Item } from '../level/items';
import { blastRound } from '../items/bombs';
import { fearOf } from '../monsters';
import { isWon } from '../rules/victory';
import type { Aim, Scene, Weapon } from '../search/aims';
import { cached } from '../search/cache';
import type { Move } from '../search/deeds';
import { placeOf, placesOn, spread, ticksFrom } from '../search/footing';
import { Model } from '../search/model';
import { waitsForSwap } from '../search/moves';
import {
  isFlagged,
  ticksToGo,
  type Bomb,
  type GiseldaWorld,
  type Hero,
  type Monster,
} from '../world';
import type { Realm } from '../world/realm';
import { CELL, centredOn, grown } from '../level/space';
import { errandsLeft } from './errands';
import { needsItem, ticksToBeat } from './fight';
import { Planner, type Plan } from './plan';

/** Longer than any walk across a room, so that making a move always counts as progress. */
const MOVE_TICKS = 1500;
/** Longer than any plan, so that finishing an errand does too. */
export const ERRAND_TICKS = 2000 * MOVE_TICKS;
/** The cost of a position from which no errand can be reached. */
const LOST = 1000;
/** The price of a press of Swap, and of using each weapon where another would do. */
const SWAP_TICKS = 24;
const WEAPON_TICKS: Readonly<Record<Weapon, number>> = {
  sword: 0,
  boomerang: 20,
  bow: 10,
  grapple: 20,
  lantern: 10,
  bombs: 120,
};
/** Distance fields and planners are large, so only the latest are kept. */
const KEPT = { fields: 3000, outlooks: 24 };

/** What follows from a world's flags. */
interface Outlook {
  readonly serial: number;
  /** The ticks that the errands left are reckoned at. Reaching the cage counts from the first. */
  readonly worth: number;
  readonly planner: Planner;
}

/** What the hero should be doing just now. */
export interface Intent {
  readonly ticks: number;
  readonly weapon?: Weapon;
  /** Whether he is near enough for the weapon to be worth trying. */
  readonly isInPlace?: boolean;
  /** Whether he should go back to the start, through the menu. */
  readonly isReturning?: boolean;
}

function ticksToTake({ items, item }: Hero, weapon: Weapon | undefined): number {
  if (!weapon || weapon === 'sword' || !item) return 0;
  return ((items.indexOf(weapon) - items.indexOf(item) + items.length) % items.length) * SWAP_TICKS;
}

const least = (intents: readonly Intent[]): Intent =>
  intents.reduce((best, each) => (each.ticks < best.ticks ? each : best), { ticks: Infinity });

/** A bomb whose blast will swap the pegs. */
export const bombAtOrb = ({ bombs, orbs }: GiseldaWorld): Bomb | undefined =>
  bombs.find((bomb) => is(bomb, 'fizzing') && orbs.some((orb) => overlaps(orb, blastRound(bomb))));

export class Estimator {
  private readonly model: Model;
  private readonly outlooksByFlags = new WeakMap<Uint8Array, string>();
  private readonly outlooks = new Map<string, Outlook>();
  private readonly serials = new Map<string, number>();
  private readonly links = new Map<string, readonly Omit<Move, 'aims'>[]>();
  private readonly fields = new Map<Aim | string, Float32Array>();
  private readonly waits = new WeakMap<Int16Array, Map<number, Move[]>>();

  constructor(realm: Realm) {
    this.model = new Model(realm);
  }

  /** A number that is the same wherever the same errands are done and the same doors are open. */
  serialOf(world: GiseldaWorld): number {
    return this.outlookOf(world).serial;
  }

  /** For a hero who has won a dungeon of a quest: no less than what he will face outside it. */
  afterWin(world: GiseldaWorld): number {
    return this.outlookOf(world).worth + LOST * MOVE_TICKS;
  }

  intentOf(world: GiseldaWorld): Intent {
    const { worth, planner } = this.outlookOf(world);
    const scene = this.sceneOf(world, planner);
    const bomb = bombAtOrb(world);
    const intent = bomb
      ? this.dash(world, scene, planner, bomb)
      : this.follow(world, scene, planner.planFrom(scene));
    return { ...intent, ticks: worth + Math.min(intent.ticks, LOST * MOVE_TICKS) };
  }

  private outlookOf(world: GiseldaWorld): Outlook {
    const { flags, realm, hero, keysLeft, dungeonMap } = world;
    const key = this.outlooksByFlags.get(flags) ?? this.keyOf(world);
    this.outlooksByFlags.set(flags, key);
    const make = (): Outlook => {
      const errands = errandsLeft(world);
      const { items, keys } = hero;
      const keysIn = realm.maps.map((map, index) =>
        map === dungeonMap ? keys : (keysLeft[index] ?? 0),
      );
      const planner = new Planner(
        this.model,
        {
          items,
          isDone: (each) => isFlagged({ flags }, each),
          hasKeyFor: (room) => (keysIn[realm.maps.indexOf(realm.mapOf(room))] ?? 0) > 0,
        },
        ({ id }) => errands.has(id),
        this.links,
      );
      const worth = (errands.size + Number(!isWon(world, realm))) * ERRAND_TICKS;
      return { worth, planner, serial: cached(this.serials, key, () => this.serials.size) };
    };
    return cached(this.outlooks, key, make, KEPT.outlooks);
  }

  private keyOf(world: GiseldaWorld): string {
    const opened = world.realm.rooms.flatMap(({ doorways, fixtures }) =>
      [...doorways, ...fixtures].filter((each) => isFlagged(world, each)),
    );
    return [...errandsLeft(world), '', ...opened.map(({ id }) => id), ...world.hero.items].join();
  }

  private sceneOf(
    { room, hero, isSwapped, blocks, mirrors }: GiseldaWorld,
    planner: Planner,
  ): Scene {
    const layout = {
      isSwapped,
      blocks: blocks.map(({ id, goal }) => ({ id, box: goal })),
      changed: mirrors.filter((each) => is(each, 'reversed')).map(({ id }) => id),
    };
    return planner.sceneAt({ room, layout, isSwapped, place: placeOf(hero) });
  }

  private walk({ hero }: GiseldaWorld, { footing }: Scene, aim: Aim): number {
    return ticksFrom(
      cached(this.fields, aim, () => spread(footing, aim.places), KEPT.fields),
      hero,
    );
  }

  private follow(world: GiseldaWorld, scene: Scene, plan: Plan | null): Intent {
    if (!plan) return { ticks: Infinity };
    const { hero } = world;
    const rest = plan.cost * MOVE_TICKS;
    const foes = world.monsters.filter(({ id }) =>
      plan.firstMoves.some(({ deed }) => deed?.id === id),
    );
    if (foes.length > 0) {
      const weapon = this.itemAgainst(hero, foes);
      const fight = ticksToBeat(world, foes, (foe) => this.walkToMonster(world, scene, foe));
      return { weapon, isInPlace: true, ticks: rest + fight + ticksToTake(hero, weapon) };
    }
    const intents = plan.firstMoves.flatMap(({ aims }): Intent[] => {
      if (aims.length === 0) {
        const left = is(hero, 'choosingReturn') ? 1 : is(hero, 'browsing') ? 2 : 3;
        return [{ isReturning: true, ticks: rest + left * SWAP_TICKS }];
      }
      return aims.map((aim) => {
        const { weapon } = aim;
        const price = ticksToTake(hero, weapon) + (weapon ? WEAPON_TICKS[weapon] : 0);
        const walk = this.walk(world, scene, aim);
        return { weapon, isInPlace: walk <= SHORTEST_HOLD_TICKS, ticks: rest + walk + price };
      });
    });
    return least(intents);
  }

  private itemAgainst({ item }: Hero, foes: readonly Monster[]): Item | undefined {
    const feared = foes.filter(needsItem).map(fearOf);
    return feared.find((each) => each === item) ?? feared[0];
  }

  /** While a bomb lies by an orb, the hero has until its blast to get to the best side of the pegs. */
  private dash(world: GiseldaWorld, scene: Scene, planner: Planner, bomb: Bomb): Intent {
    const fuse = ticksToGo(bomb, world.tick);
    const byRegion = this.waits.get(scene.regions) ?? new Map<number, Move[]>();
    this.waits.set(scene.regions, byRegion);
    const waits = cached(byRegion, scene.region, () => waitsForSwap(scene, this.model.floors));
    const intents = waits.flatMap(({ aims: [aim], to }) => {
      const walk = aim ? this.walk(world, scene, aim) : Infinity;
      const plan = to && walk <= fuse && planner.planFrom(planner.sceneAt(to));
      return plan ? { ticks: (plan.cost + 0.7) * MOVE_TICKS + 2 * walk + fuse } : [];
    });
    return least(intents);
  }

  private walkToMonster(
    { hero, room }: GiseldaWorld,
    { footing, region, setting }: Scene,
    foe: Monster,
  ): number {
    // Its position is rounded, so that few distance fields are computed.
    const rough = (length: number): number => Math.round(length / (2 * CELL)) * 2 * CELL;
    const box = grown(centredOn(foe, [1, 1]), 4 * CELL);
    const target = { ...box, x: rough(box.x), y: rough(box.y) };
    const key = `${room.id} ${setting.shutDoors.length} ${region} ${target.x} ${target.y}`;
    return ticksFrom(
      cached(this.fields, key, () => spread(footing, placesOn(target)), KEPT.fields),
      hero,
    );
  }
}
