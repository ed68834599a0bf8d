import TinyQueue from 'tinyqueue';
import type { Game, Guide } from '../game';
import { buttonsOf, type Hold, type Input } from '../input';
import type { LevelInfo } from '../level';
import { LIMITS } from '../limits';
import { play } from '../run';
import { routeTo, SHORTEST_HOLD_TICKS, type Search, type Solving, type Step } from './search';
import type { World } from '../world';

/** What a tick already spent weighs against one still to go. Under 1 makes the search greedy. */
const TIME_WEIGHT = 0.5;
/** The price of changing buttons, which keeps a route from fidgeting. */
const CHANGE_COST = 1.5;
/** The price of each button in a hold, which keeps a route from pressing what it does not need. */
const BUTTON_COST = 0.8;
/** The price of each earlier visit to the same place. */
const CROWD_COST = 3;
/** Only every so many nodes along a route keep their world. The rest are replayed when needed. */
const KEEP_EVERY = 6;
const NODES_PER_REPORT = 100;

interface Node<W> extends Step {
  readonly parent: Node<W> | null;
  readonly depth: number;
  /** The price of the route so far. */
  readonly spent: number;
  readonly estimate: number;
  readonly waypoints: number;
  readonly place: string;
  priority: number;
  world: W | null;
}

function worldAt<W extends World>(game: Game<LevelInfo, W>, node: Node<W>): W {
  if (node.world) return game.copy(node.world);
  return play(game, worldAt(game, node.parent as Node<W>), [node]);
}

function childOf<W>(
  parent: Node<W>,
  hold: Hold,
  world: W,
  guide: Guide<W>,
  waypoints: number,
): Node<W> {
  const change = hold.input === parent.input ? 0 : CHANGE_COST;
  const held = buttonsOf(hold.input);
  const presses = held.toString(2).replaceAll('0', '').length + (held === hold.input ? 0 : 1);
  const buttons = presses * BUTTON_COST;
  const spent = parent.spent + hold.ticks * TIME_WEIGHT + change + buttons;
  const estimate = guide.estimate(world, waypoints);
  const place = `${waypoints} ${guide.place(world)}`;
  const { input, ticks } = hold;
  const depth = parent.depth + 1;
  const priority = spent + estimate;
  return { input, ticks, parent, depth, spent, estimate, waypoints, place, priority, world: null };
}

/** Always goes on from the most promising position so far. */
export function* bestFirst<W extends World>({
  game,
  guide,
  start,
  isGoal,
  mostJumps,
}: Search<W>): Solving {
  const distance = guide.estimate(start, 0);
  const blank = { input: -1 as Input, ticks: 0, parent: null, depth: 0, spent: 0, priority: 0 };
  const root: Node<W> = { ...blank, estimate: distance, waypoints: 0, place: '', world: start };

  const queue = new TinyQueue([root], (a, b) => a.priority - b.priority);
  const seen = new Set<string>();
  const visits = new Map<string, number>();
  let nearest = distance;
  let explored = 0;

  for (let node = queue.pop(); node; node = queue.pop()) {
    const crowd = visits.get(node.place) ?? 0;
    // The place may have filled while the node waited. If so it waits again, at today's price.
    const priority = node.spent + node.estimate + crowd * CROWD_COST;
    if (priority > node.priority + 4 * CROWD_COST) {
      node.priority = priority;
      queue.push(node);
      continue;
    }
    visits.set(node.place, crowd + 1);
    nearest = Math.min(nearest, node.estimate);

    const here = worldAt(game, node);
    if (node.depth % KEEP_EVERY === 0) node.world = here;
    for (const input of guide.moves(here)) {
      const world = game.copy(here);
      let { waypoints } = node;
      for (const ticks of [SHORTEST_HOLD_TICKS, 2 * SHORTEST_HOLD_TICKS]) {
        play(game, world, [{ input, ticks: SHORTEST_HOLD_TICKS }]);
        if (mostJumps < Infinity && game.status(world).jumps > mostJumps) break;
        waypoints = guide.passWaypoints?.(world, waypoints) ?? 0;
        const child = childOf(node, { input, ticks }, world, guide, waypoints);
        if (isGoal(world)) return routeTo(child);
        if (world.outcome !== 'playing' || child.estimate === Infinity) break;
        const key = `${waypoints} ${guide.key(world)}`;
        if (seen.has(key) || world.tick > LIMITS.ticks - 2 * SHORTEST_HOLD_TICKS) continue;
        seen.add(key);
        queue.push(child);
      }
    }
    if (++explored % NODES_PER_REPORT === 0) {
      yield { explored, fraction: distance > 0 ? Math.min(1, 1 - nearest / distance) : 0 };
    }
  }
  return null;
}
