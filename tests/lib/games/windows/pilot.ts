/**
 * A simulated player who follows a route in words, by keys alone. It looks at the screen, holds no
 * input for under six ticks, reacts `late` ticks late, and misjudges each place by `slip` ticks of walking.
 *
 *   walk X            walks until its middle is at X, and goes on through any fall
 *   window X Y        moves the window to a place on the desk; `_` leaves an axis alone
 *   size W H          resizes the window
 *   jump X [WX WY]    jumps, steers toward X, pulls the window to a place, and lands
 *   launch X          jumps, swings the floor up into itself, and then pulls the window down
 *   crate X           waits until the first crate has slid past X
 *   settle            waits until every crate is at rest
 */

import { is } from '@/lib/engine/behaviour';
import { rankedSeed } from '@/lib/engine/course';
import { drag, IDLE, LEFT, record, RIGHT } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { windows } from '@/lib/games/windows';
import { JUMP, RESIZE } from '@/lib/games/windows/buttons';
import { DRAG_CAP, SUB, WALK_SPEED } from '@/lib/games/windows/tuning';

/** No step of a route takes this long, unless it is stuck. */
const PATIENCE_TICKS = 600;

export class Pilot {
  holds = [];
  world;
  private isLeaving = false;

  constructor(
    course,
    private readonly late = 12,
    private readonly slip = 0,
  ) {
    this.world = windows.start(course, { seed: rankedSeed(course) });
  }

  get x() {
    return windows.status(this.world).player.x;
  }

  follow(route: string) {
    for (const step of route.split(/[;\n]/).filter((each) => each.trim())) {
      const [verb, ...numbers] = step.trim().split(' ');
      if (verb !== 'crate' && verb !== 'settle')
        this.pause(Math.max(this.late, SHORTEST_HOLD_TICKS));
      this[verb](...numbers.map(Number));
    }
    // The last hold is as long as any other, though the run may end within it.
    const last = this.holds.at(-1);
    if (last.ticks < SHORTEST_HOLD_TICKS)
      record(this.holds, last.input, SHORTEST_HOLD_TICKS - last.ticks);
    return this;
  }

  /** Gives `choose` each tick until it gives null, but never changes the input sooner than hands can. */
  private act(choose: (tick: number) => number | null) {
    for (let tick = 0; tick < PATIENCE_TICKS && this.world.outcome === 'playing'; tick++) {
      const isOver = is(this.world.player, 'leaving') && !this.isLeaving;
      const [chosen, last] = [isOver ? null : choose(tick), this.holds.at(-1)];
      const input = last?.ticks < SHORTEST_HOLD_TICKS ? last.input : chosen;
      if (input === null) return;
      advance(windows, this.world, input);
      record(this.holds, input);
    }
  }

  private pause(ticks: number) {
    this.act((tick) => (tick < ticks ? IDLE : null));
  }

  /** A drag toward some values of two of the window's measures, which ends as each is passed or jams. */
  private pullToward(measures: string[], goals: number[]) {
    const valueOf = (place: number) => this.world.window[measures[place]];
    const ways = goals.map((goal, place) => Math.sign(goal - valueOf(place)) || 0);
    return () => {
      const [dx, dy] = ways.map((way, place) =>
        (goals[place] - valueOf(place)) * way > 0 ? way * DRAG_CAP : 0,
      );
      return drag(dx ?? 0, dy ?? 0);
    };
  }

  private dragTo(measures: string[], goals: number[], button = IDLE) {
    const pull = this.pullToward(measures, goals);
    this.act((tick) => {
      const isOver = pull() === IDLE || (tick > 0 && is(this.world.window, 'jammed'));
      return isOver ? null : pull() | button;
    });
  }

  private aim(x: number) {
    return x + (this.slip * WALK_SPEED) / SUB;
  }

  protected walk(x: number) {
    const way = Math.sign(x - this.x);
    this.act(() => {
      if ((this.aim(x) - this.x) * way > 0) return way > 0 ? RIGHT : LEFT;
      return is(this.world.player, 'airborne') ? IDLE : null;
    });
  }

  protected window(...goals: number[]) {
    this.dragTo(['x', 'y'], goals);
  }

  protected size(...goals: number[]) {
    this.dragTo(['width', 'height'], goals, RESIZE);
  }

  /** Waits for a campaign's next level. */
  leave() {
    this.isLeaving = true;
    this.act(() => (is(this.world.player, 'leaving') ? IDLE : null));
    this.isLeaving = false;
  }

  protected jump(x: number, ...goals: number[]) {
    this.fly(x, this.pullToward(['x', 'y'], goals));
  }

  protected launch(x: number) {
    this.fly(x, () => drag(0, is(this.world.player, 'launched') ? DRAG_CAP : -DRAG_CAP));
  }

  private fly(x: number, pull: () => number) {
    const way = Math.sign(x - this.x);
    this.act((tick) => {
      if (tick > 0 && !is(this.world.player, 'airborne')) return null;
      const isShort = (this.aim(x) - this.x) * way > 0;
      const isLong = (this.x - this.aim(x)) * way > 12;
      const steering = isShort || isLong ? (way > 0 === isShort ? RIGHT : LEFT) : IDLE;
      return steering | (tick < Math.max(this.late, SHORTEST_HOLD_TICKS) ? JUMP : pull());
    });
  }

  protected crate(x: number) {
    const [crate] = this.world.crates;
    const way = Math.sign(this.aim(x) - crate.x / SUB);
    this.act(() => ((this.aim(x) - crate.x / SUB) * way > 0 ? IDLE : null));
  }

  protected settle() {
    const isAtRest = (crate) => is(crate, 'still') && is(crate, 'grounded');
    this.act(() => (this.world.crates.every(isAtRest) ? null : IDLE));
  }
}
