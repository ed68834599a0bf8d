/**
 * A simulated player who follows a route in words, by keys alone. It looks at the screen, holds no
 * input for under six ticks, reacts `late` ticks late, and misjudges each place by `slip` ticks of walking.
 *
 *   walk X            walks until its middle is at X, and goes on through any fall
 *   window X Y        moves the window to a place on the desk; `_` leaves an axis alone
 *   size W H          resizes the window
 *   jump X [WX WY]    jumps, steers toward X, pulls the window to a place, and lands
 *   drop E X [WX WY]  walks toward E until it falls, and then flies as in a jump
 *   launch X          jumps, swings the floor up into itself, and then pulls the window down
 *   crate X           waits until the first crate has slid past X
 *   settle            waits until every crate is at rest
 *   wait N            does nothing for N ticks
 *   leave             waits for a campaign's next level
 */

import { is } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { rankedSeed, type Course } from '@/lib/engine/course';
import { Hands } from '@/lib/engine/hands';
import { drag, IDLE, LEFT, RIGHT, type Hold, type Input } from '@/lib/engine/input';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { windows } from '..';
import { JUMP, RESIZE } from '../buttons';
import type { Level } from '../format/level';
import { DRAG_CAP, SUB, WALK_SPEED } from '../tuning';
import type { Crate, WindowsWorld } from '../world';

/** No step of a route takes this long, unless it is stuck. */
const PATIENCE_TICKS = 600;
/** In the air, the pilot turns back once it is this many pixels past its aim. */
const OVERSHOOT = 12;
/** How long it walks on past an edge, so that turning back does not land it there again. */
const CLEARING_TICKS = 3;

type Measures = readonly [keyof Box, keyof Box];
const PLACE: Measures = ['x', 'y'];
const SIZE: Measures = ['width', 'height'];

export class Pilot {
  readonly world: WindowsWorld;
  private readonly hands: Hands<WindowsWorld>;
  private isLeaving = false;

  /** `late` and `slip` may be changed between one route and the next. */
  constructor(
    course: Course<Level>,
    public late = 12,
    public slip = 0,
  ) {
    this.world = windows.start(course, { seed: rankedSeed(course) });
    this.hands = new Hands(windows, this.world);
  }

  get holds(): Hold[] {
    return this.hands.holds;
  }

  get x(): number {
    return windows.status(this.world).player.x;
  }

  private get reactionTicks(): number {
    return Math.max(this.late, SHORTEST_HOLD_TICKS);
  }

  follow(route: string): this {
    for (const step of route.split(/[;\n]/).filter((each) => each.trim())) {
      const [verb = '', ...numbers] = step.trim().split(' ');
      if (verb !== 'crate' && verb !== 'settle') this.wait(this.reactionTicks);
      this.obey(verb, numbers.map(Number));
    }
    return this;
  }

  private obey(verb: string, numbers: readonly number[]): void {
    const [first = NaN, ...rest] = numbers;
    const verbs: Readonly<Record<string, () => void>> = {
      walk: () => this.walk(first),
      window: () => this.dragTo(PLACE, numbers),
      size: () => this.dragTo(SIZE, numbers, RESIZE),
      jump: () => this.fly(first, this.pullToward(PLACE, rest), JUMP),
      drop: () => this.drop(first, rest),
      launch: () => this.launch(first),
      crate: () => this.watchCrate(first),
      settle: () => this.settle(),
      wait: () => this.wait(first),
      leave: () => this.leave(),
    };
    const action = verbs[verb];
    if (!action) throw new Error(`A route cannot say "${verb}"`);
    action();
  }

  /** Plays what `choose` gives each tick, until it gives null. */
  private act(choose: (tick: number) => Input | null): void {
    for (let tick = 0; tick < PATIENCE_TICKS && this.world.outcome === 'playing'; tick++) {
      const isOver = is(this.world.player, 'leaving') && !this.isLeaving;
      const chosen = isOver ? null : choose(tick);
      if (chosen === null && this.hands.isFree) return;
      this.hands.press(chosen ?? IDLE);
    }
  }

  private wait(ticks: number): void {
    this.act((tick) => (tick < ticks ? IDLE : null));
  }

  /** A drag toward some values of two of the window's measures, which ends as each is passed. */
  private pullToward(measures: Measures, goals: readonly number[]): () => Input {
    const shortBy = (axis: 0 | 1): number =>
      (goals[axis] ?? NaN) - this.world.window[measures[axis]];
    const ways = [Math.sign(shortBy(0)), Math.sign(shortBy(1))] as const;
    const pull = (axis: 0 | 1): number =>
      shortBy(axis) * ways[axis] > 0 ? ways[axis] * DRAG_CAP : 0;
    return () => drag(pull(0), pull(1));
  }

  private dragTo(measures: Measures, goals: readonly number[], button = IDLE): void {
    const pull = this.pullToward(measures, goals);
    this.act((tick) => {
      const isOver = pull() === IDLE || (tick > 0 && is(this.world.window, 'jammed'));
      return isOver ? null : pull() | button;
    });
  }

  private aim(x: number): number {
    return x + (this.slip * WALK_SPEED) / SUB;
  }

  private walk(x: number): void {
    const way = Math.sign(x - this.x);
    this.act(() => {
      if ((this.aim(x) - this.x) * way > 0) return way > 0 ? RIGHT : LEFT;
      return is(this.world.player, 'airborne') ? IDLE : null;
    });
  }

  private leave(): void {
    this.isLeaving = true;
    this.act(() => (is(this.world.player, 'leaving') ? IDLE : null));
    this.isLeaving = false;
  }

  private drop(edge: number, [x = edge, ...goals]: readonly number[]): void {
    const toward = edge > this.x ? RIGHT : LEFT;
    this.act(() => (is(this.world.player, 'airborne') ? null : toward));
    this.act((tick) => (tick < CLEARING_TICKS ? toward : null));
    this.fly(x, this.pullToward(PLACE, goals), IDLE);
  }

  private launch(x: number): void {
    this.fly(x, () => drag(0, is(this.world.player, 'launched') ? DRAG_CAP : -DRAG_CAP), JUMP);
  }

  /** Steers toward `x`, holding `button` until it has reacted, and pulling from then on. */
  private fly(x: number, pull: () => Input, button: Input): void {
    const way = Math.sign(x - this.x);
    this.act((tick) => {
      if (tick > 0 && !is(this.world.player, 'airborne')) return null;
      const isShort = (this.aim(x) - this.x) * way > 0;
      const isLong = (this.x - this.aim(x)) * way > OVERSHOOT;
      const steering = isShort || isLong ? (way > 0 === isShort ? RIGHT : LEFT) : IDLE;
      return steering | (tick < this.reactionTicks ? button : pull());
    });
  }

  private watchCrate(x: number): void {
    const [crate] = this.world.crates;
    if (!crate) return;
    const way = Math.sign(this.aim(x) - crate.x / SUB);
    this.act(() => ((this.aim(x) - crate.x / SUB) * way > 0 ? IDLE : null));
  }

  private settle(): void {
    const isAtRest = (crate: Crate): boolean => is(crate, 'still') && is(crate, 'grounded');
    this.act(() => (this.world.crates.every(isAtRest) ? null : IDLE));
  }
}
