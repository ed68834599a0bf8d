/** A dungeon's lock-and-key plan: a tree of rooms, each placed beside its parent. */

import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import { DIRECTIONS, WAYS, type Direction } from '../level/space';
import { ARENAS, LAIRS } from './rooms/arenas';
import type { Drawing } from './rooms/drawing';
import { HALLS } from './rooms/halls';
import { PUZZLES } from './rooms/puzzles';
import type { Theme } from './themes';

/** `key` and `item` are fights with that prize. `trial` is a puzzle for the item, and `hunt` a fight for it. */
export type Role = 'hall' | 'key' | 'item' | 'puzzle' | 'trial' | 'hunt' | 'boss';
/** What shuts a hall's door: a lock, the item's door, or a gate that a side room's switches open. */
export type Barrier = 'lock' | 'item' | 'remote';

interface Node {
  readonly role: Role;
  readonly barrier?: Barrier;
  /** In the order that they are visited. The last leads on, and any others are side rooms. */
  readonly next: readonly Node[];
}

export interface Chamber {
  readonly role: Role;
  readonly barrier?: Barrier;
  readonly drawing: Drawing;
  readonly north: number;
  readonly east: number;
  /** The way that the hero walks in. */
  readonly heading: Direction;
  readonly next: readonly Chamber[];
}

const side = (role: Role, barrier?: Barrier): Node => ({ role, barrier, next: [] });
const hall = (...next: Node[]): Node => ({ role: 'hall', next });
const behind = (barrier: Barrier, node: Node): Node => ({ ...node, barrier });
const row = (roles: readonly Role[], last: Node): Node =>
  roles.reduceRight<Node>((next, role) => ({ role, next: [next] }), last);
const BOSS = side('boss');

/** Each takes the rooms that make a dungeon longer, and has five without them. */
const SHAPES: readonly ((more: readonly Role[]) => Node)[] = [
  // The way on is seen first, and opened last.
  (more) => hall(side('key'), side('item', 'lock'), behind('item', row(['trial', ...more], BOSS))),
  // A puzzle to one side opens the way to the item.
  (more) => hall(side('puzzle'), behind('remote', row(['item', 'trial', ...more], BOSS))),
  // The item comes at once, and the boss's gate is worked from a side room.
  (more) => hall(side('item'), side('trial'), behind('remote', row(['hunt', ...more], BOSS))),
  // The boss's key is kept behind the item's door.
  (more) =>
    more.length === 0
      ? hall(row(['puzzle', 'item', 'trial'], BOSS))
      : hall(
          row(['item', 'trial', ...more.slice(1)], hall(side('key', 'item'), behind('lock', BOSS))),
        ),
];

/** Deals each role's drawings without repeats, and the item's first room first. */
function dealer(dice: RandomState, { rooms }: Theme): (role: Role, isSide: boolean) => Drawing {
  const arenas = shuffled(dice, ARENAS);
  const puzzles = shuffled(dice, PUZZLES);
  const trials =
    roll(dice, 3) === 0
      ? shuffled(dice, rooms)
      : [...rooms.slice(0, 1), ...shuffled(dice, rooms.slice(1))];
  const decks = {
    hall: shuffled(dice, HALLS),
    key: arenas,
    item: arenas,
    hunt: arenas,
    puzzle: puzzles,
    trial: trials,
    boss: shuffled(dice, LAIRS),
  };
  return (role, isSide) => {
    const suits = ({ isCrossing }: Drawing): boolean => !(isSide && isCrossing);
    const deck = decks[role].some(suits) ? decks[role] : puzzles;
    return deck.splice(deck.findIndex(suits), 1)[0] as Drawing;
  };
}

/** `extra` is how many rooms it has beyond five. Null if it runs into itself. */
export function planDungeon(dice: RandomState, theme: Theme, extra: number): Chamber | null {
  const deal = dealer(dice, theme);
  const taken = new Set(['0,0', '-1,0']);
  const more = shuffled<Role>(dice, ['trial', 'hunt', 'puzzle', 'trial'].slice(0, extra) as Role[]);

  function place(node: Node, north: number, east: number, heading: Direction): Chamber | null {
    const isSide = node.next.length === 0;
    const drawing = deal(node.role, isSide);
    const placeAt = (way: Direction): [number, number] => [north - WAYS[way].y, east + WAYS[way].x];
    const ways = (drawing.isCrossing ? [heading] : shuffled(dice, DIRECTIONS))
      .filter((way) => !taken.has(placeAt(way).join()))
      .slice(0, node.next.length);
    for (const way of ways) taken.add(placeAt(way).join());
    const next = ways.flatMap(
      (way, at) => place(node.next[at] as Node, ...placeAt(way), way) ?? [],
    );
    return next.length < node.next.length ? null : { ...node, drawing, north, east, heading, next };
  }
  return place(pick(dice, SHAPES)(more), 0, 0, 'up');
}
