/** Fills a planned room: its tiles as they lie in the area, and what the hero must do there. */

import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import type { Item } from '../level/items';
import { WAYS, type Direction } from '../level/space';
import type { Chamber } from './plan';
import type { Theme } from './themes';
import { beside, Placing, type Tile } from './tiles';

export type Task =
  | { readonly kind: 'fight' }
  | { readonly kind: 'fetch'; readonly at: Tile }
  | { readonly kind: 'leave'; readonly way: Direction }
  | {
      readonly kind: 'use';
      readonly at: Tile;
      readonly way: Direction;
      readonly tool: Item | 'sword' | 'hands';
      /** Where to wait for a bomb. */
      readonly refuge?: Tile;
    };

export interface Furnished {
  /** Symbols by tile, for all but the outer wall. */
  readonly tiles: readonly (Tile & { readonly symbol: string })[];
  /** The doorways, each with the symbol of what shuts it, if anything does. */
  readonly doors: readonly (readonly [Direction, string | undefined])[];
  readonly tasks: readonly Task[];
  /** How a hall's switch for the item is tripped. */
  readonly trip?: Task;
}

export interface Stock {
  readonly dice: RandomState;
  readonly theme: Theme;
  readonly difficulty: number;
  readonly boss: string;
}

/** The monsters that each difficulty draws from. */
const MONSTERS = ['JJV', 'JVU', 'JVUA', 'VUA', 'VUAB', 'UABM', 'UABMN'];

function monstersFor({ role }: Chamber, { dice, theme, difficulty }: Stock): string[] {
  const kinds = [...(MONSTERS[difficulty - 1] ?? '')];
  const some = (count: number, from = kinds): string[] =>
    Array.from({ length: count }, () => pick(dice, from));
  if (role === 'key' || role === 'item') return some(difficulty > 2 ? 3 : 2);
  if (role === 'hunt')
    return [...some(difficulty > 4 ? 2 : 1, theme.prey ? [theme.prey] : kinds), ...some(1)];
  // Only walkers share a puzzle, so that none strays where the hero cannot follow.
  return some(Math.floor((difficulty - 1 + roll(dice, 3)) / 4), [
    ...(difficulty > 3 ? 'UA' : 'JU'),
  ]);
}

function tasksOf(script: string, placing: Placing, find: (symbol: string) => Tile): Task[] {
  const turned = (word = ''): Direction => placing.direction(word as Direction);
  return script.split('; ').flatMap((step): Task[] => {
    const [first = '', ...words] = step.split(' ');
    if (first !== 'push') {
      const [way, tool, refuge] = words;
      const at = find(first);
      return [
        {
          kind: 'use',
          at,
          way: turned(way),
          tool: tool as Item,
          refuge: refuge ? find(refuge) : undefined,
        },
      ];
    }
    let block = find('P');
    return words.map(turned).map((way) => {
      const at = beside(block, way, -1);
      block = beside(block, way);
      return { kind: 'use', at, way, tool: 'hands' };
    });
  });
}

function sealOf(
  { role, drawing }: Chamber,
  { barrier }: Chamber,
  theme: Theme,
): string | undefined {
  if (barrier) return { lock: 'L', item: theme.door, remote: 'G' }[barrier];
  if (role === 'item' || role === 'hunt') return 'S';
  return role === 'hall' || drawing.isCrossing ? undefined : 'G';
}

export function furnish(chamber: Chamber, stock: Stock, isStart: boolean): Furnished {
  const { dice, theme } = stock;
  const { role, drawing, heading, next } = chamber;
  const placing = new Placing(heading, roll(dice, 2) === 0);
  const drawn = drawing.tiles
    .trim()
    .split(/\s+/)
    .flatMap((line, y) =>
      [...line].map((symbol, x) => ({ ...placing.tile({ x: x + 1, y: y + 1 }), symbol })),
    );
  const find = (wanted: string): Tile => {
    const tile = drawn.find(({ symbol }) => symbol === wanted);
    if (!tile) throw new Error(`The drawing of the ${drawing.title} has no ${wanted}`);
    return tile;
  };

  const monsters = isStart ? [] : monstersFor(chamber, stock);
  const posts = shuffled(
    dice,
    drawn.filter(({ symbol }) => symbol === 'e'),
  );
  const hasSwitch = theme.switch !== undefined && next.some(({ barrier }) => barrier === 'item');
  const prizes: Partial<Record<string, string>> = {
    key: 'K',
    item: theme.symbol,
    hunt: 'h',
    boss: stock.boss,
  };
  const slots: Partial<Record<string, string>> = {
    '!': prizes[role],
    '?': hasSwitch ? theme.switch : 'o',
    s: drawing.sign || isStart ? '1' : '.',
  };
  const start = placing.tile({ x: 7, y: 13 });
  const tiles = drawn.map((tile) => {
    const { x, y, symbol } = tile;
    if (isStart && x === start.x && y === start.y) return { x, y, symbol: 'c' };
    if (symbol === 'e') return { x, y, symbol: monsters[posts.indexOf(tile)] ?? '.' };
    return { x, y, symbol: /\d/.test(symbol) ? '.' : (slots[symbol] ?? placing.symbol(symbol)) };
  });

  const tasks: Task[] = [{ kind: 'fight' }];
  if (role === 'key' || role === 'item') tasks.push({ kind: 'fetch', at: find('!') });
  if (drawing.script) tasks.push(...tasksOf(drawing.script, placing, find));
  return {
    tiles,
    doors: [
      ...(isStart ? [] : [[WAYS[heading].opposite, undefined] as const]),
      ...next.map((each) => [each.heading, sealOf(chamber, each, theme)] as const),
    ],
    tasks,
    trip: hasSwitch ? tasksOf(`1 up ${theme.item}`, placing, find)[0] : undefined,
  };
}
