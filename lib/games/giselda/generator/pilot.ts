/** A simulated player who knows what each room asks, and plays it by watching the screen. */

import { is } from '@/lib/engine/behaviour';
import type { Hands } from '@/lib/engine/hands';
import { IDLE, type Input } from '@/lib/engine/input';
import { between, roll, type RandomState } from '@/lib/engine/random';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver/search';
import { ATTACK, ITEM } from '../buttons';
import { isMortal } from '../level/bestiary';
import type { GiseldaWorld } from '../world';
import { DIRECTIONS, WAYS, type Direction } from '../level/space';
import { fightMove, type Sight } from './fighting';
import type { Task } from './furnish';
import { beside, doorTiles, isInside, tileOf, type Tile } from './tiles';
import { stepsBetween, walkTo } from './walking';

export interface Skill {
  /** How long ago the monsters were where the player sees them, and the pause before each task. */
  readonly lateTicks: number;
  /** The most ticks by which a move in a fight is held too long. */
  readonly slipTicks: number;
}

/** Nothing takes this long, unless the player is stuck. */
const PATIENCE_TICKS = { walk: 900, effect: 130, fight: 9000 };
const MOST_ATTEMPTS = 4;
/** One move in so many is a step at random, which also gets the player out of a stand-off. */
const WHIM = 14;

/** Changes whenever a switch, a door, a block, a mirror or the pegs do. */
function stateOfPuzzle({ switches, doors, blocks, mirrors, isSwapped }: GiseldaWorld): string {
  return [
    isSwapped,
    ...switches.map((each) => is(each, 'on')),
    ...doors.map((each) => is(each, 'shut')),
    ...blocks.map(({ goal }) => `${goal.x},${goal.y}`),
    ...mirrors.map((each) => is(each, 'reversed')),
  ].join();
}

export class Pilot {
  /** How often the hero has been hurt. */
  wounds = 0;
  private readonly world: GiseldaWorld;
  private readonly seen: Sight[] = [];

  constructor(
    private readonly hands: Hands<GiseldaWorld>,
    private readonly skill: Skill,
    private readonly dice: RandomState,
  ) {
    this.world = hands.world;
  }

  /** Returns whether the task was done. */
  perform(task: Task): boolean {
    if (task.kind === 'fight') return this.fight();
    this.press(IDLE, this.skill.lateTicks);
    if (task.kind === 'fetch') return this.walk(task.at);
    if (task.kind === 'leave') return this.leave(task.way);
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) if (this.use(task)) return true;
    return false;
  }

  private press(input: Input, ticks = 1): void {
    for (let tick = 0; tick < ticks; tick++) {
      const { health } = this.world.hero;
      this.hands.press(input);
      if (this.world.hero.health < health) this.wounds++;
    }
  }

  /** Plays what `choose` gives until `isDone`, and returns whether that came in time. */
  private until(isDone: () => boolean, ticks: number, choose: () => Input): boolean {
    for (let tick = 0; tick < ticks && this.world.outcome === 'playing'; tick++) {
      if (isDone()) return true;
      this.press(choose());
    }
    return this.world.outcome === 'won';
  }

  private walk(goal: Tile): boolean {
    const next = (): Input => walkTo(this.world, goal);
    const isThere = (): boolean =>
      this.hands.isFree && is(this.world.hero, 'free') && next() === IDLE;
    return this.until(isThere, PATIENCE_TICKS.walk, next);
  }

  private leave(way: Direction): boolean {
    const { world } = this;
    const { room } = world;
    const [mat] = doorTiles(way)
      .map((tile) => beside(tile, way, -1))
      .sort((a, b) => stepsBetween(world, a) - stepsBetween(world, b));
    const hasLeft = (): boolean => world.room !== room && is(world.hero, 'free');
    return (
      this.walk(mat as Tile) && this.until(hasLeft, PATIENCE_TICKS.walk, () => WAYS[way].button)
    );
  }

  private use({ at, way, tool, refuge }: Extract<Task, { kind: 'use' }>): boolean {
    const { world } = this;
    const isReady = (): boolean =>
      this.hands.isFree && (tool === 'hands' || world.hero.charges > 0);
    if (!this.walk(at) || !this.until(isReady, PATIENCE_TICKS.walk, () => IDLE)) return false;
    const before = stateOfPuzzle(world);
    const hasWorked = (): boolean =>
      stateOfPuzzle(world) !== before || Boolean(world.hook?.landing);
    const { button } = WAYS[way];
    if (tool !== 'hands')
      this.press(tool === 'bombs' ? ITEM : button | (tool === 'sword' ? ATTACK : ITEM));
    const meanwhile = (): Input =>
      tool === 'hands' ? button : refuge ? walkTo(world, refuge) : IDLE;
    const isSettled = (): boolean =>
      !world.hook && !world.blocks.some((each) => is(each, 'sliding'));
    return (
      this.until(hasWorked, PATIENCE_TICKS.effect, meanwhile) &&
      this.until(isSettled, PATIENCE_TICKS.effect, () => IDLE)
    );
  }

  /** Remembers the monsters as they are, and gives them as they were. */
  private look(): Sight {
    const { monsters, shots } = this.world;
    this.seen.push({
      monsters: monsters.map((each) => ({ ...each })),
      shots: shots.map((each) => ({ ...each })),
    });
    if (this.seen.length > this.skill.lateTicks + 1) this.seen.shift();
    return this.seen[0] as Sight;
  }

  private fight(): boolean {
    const { world, dice } = this;
    const { room } = world;
    let [move, changeAt] = [IDLE, 0];
    this.seen.length = 0;
    const isOver = (): boolean => !world.monsters.some(({ kind }) => isMortal(kind));
    const choose = (): Input => {
      const sight = this.look();
      if (world.tick < changeAt || !this.hands.isFree) return move;
      const whim = roll(dice, WHIM) === 0 ? DIRECTIONS[roll(dice, DIRECTIONS.length)] : undefined;
      const chosen = this.keptInside(whim ? WAYS[whim].button : fightMove(world, sight));
      // A button must be let go before it is pressed again.
      move = chosen & world.held & (ATTACK | ITEM) ? IDLE : chosen;
      changeAt = world.tick + SHORTEST_HOLD_TICKS + between(dice, 0, this.skill.slipTicks);
      return move;
    };
    return this.until(isOver, PATIENCE_TICKS.fight, choose) && world.room === room;
  }

  /** Turns a move that would leave by a doorway back into the room. */
  private keptInside(move: Input): Input {
    const here = tileOf(this.world.hero);
    const isInDoorway = !isInside(here);
    const isAtDoor = (way: Direction): boolean =>
      doorTiles(way).some(({ x, y }) => Math.abs(x - here.x) + Math.abs(y - here.y) <= 1);
    const side = DIRECTIONS.find(
      (way) =>
        move & WAYS[way].button && isAtDoor(way) && (isInDoorway || move === WAYS[way].button),
    );
    return side ? WAYS[WAYS[side].opposite].button : move;
  }
}
