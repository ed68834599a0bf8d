/** An area made ready for play. */

import { overlaps, type Box } from '@/lib/engine/collision';
import type { DoorKind } from '@/machines/games/giselda/door';
import { BESTIARY, COMMON_KINDS, type MonsterKind } from '../level/bestiary';
import { marksIn, symbolAt, symbolsIn, type Area, type Mark } from '../level/dungeon';
import { cellsUnder, EXIT, Ground, HERO_ONLY, LOW, nearestClear, WALL } from './ground';
import {
  DOORS,
  EXITS,
  FIXTURES,
  isEnemy,
  MONSTERS,
  PEGS,
  PICKUPS,
  PRIZE,
  SIZES,
  TILES,
} from '../level/legend';
import type { FixtureKind, PegsKind, PickupKind, Tile } from '../level/legend';
import { boxAround, CELL, COLUMNS, DIRECTIONS, indexOf, ROWS, WAYS } from '../level/space';
import type { Direction } from '../level/space';

/** How many cells a monster is moved to get it out of a wall. */
const MONSTER_NUDGE = 4;

/** A room, or something in one, that has a flag in the world. Its id is unique in its dungeon. */
export interface Feature {
  readonly id: number;
}

export interface Spot<Kind> extends Feature {
  readonly kind: Kind;
  readonly symbol: string;
  readonly box: Box;
}

/** Cells of one symbol that touch. */
export interface Patch<Kind> extends Spot<Kind> {
  readonly cells: readonly number[];
}

export type Doorway = Patch<DoorKind>;

export interface Spawn {
  readonly kind: MonsterKind;
  readonly box: Box;
}

export interface Spawner extends Feature, Mark {
  /** The monsters that the seed chooses among. Empty where none fits. */
  readonly candidates: readonly Spawn[];
}

export interface Room extends Feature {
  readonly area: Area;
  /** Without its doors and blocks, and with all its pegs lowered. */
  readonly ground: Ground;
  /** The exits that lead somewhere. */
  readonly exits: readonly Direction[];
  readonly doorways: readonly Doorway[];
  readonly pegs: readonly Patch<PegsKind>[];
  readonly fixtures: readonly Spot<FixtureKind>[];
  readonly pickups: readonly Spot<PickupKind>[];
  readonly spawners: readonly Spawner[];
}

const SOLIDITY: Readonly<Partial<Record<Tile | FixtureKind, number>>> = {
  wall: WALL,
  torch: WALL,
  ornament: WALL,
  captive: WALL,
  water: LOW,
  sign: LOW,
  person: LOW,
  crystal: LOW,
  eye: LOW,
  brazier: LOW,
  fire: LOW,
  orb: LOW,
  mirror: LOW,
  post: LOW,
  stairs: HERO_ONLY,
};

function spotsOf<Kind extends keyof typeof SIZES>(
  area: Area,
  kinds: Readonly<Partial<Record<string, Kind>>>,
  nextId: () => number,
): Spot<Kind>[] {
  return marksIn(area, (symbol) => symbol in kinds).flatMap((mark) => {
    const { symbol } = mark;
    const kind = kinds[symbol];
    return kind ? { id: nextId(), kind, symbol, box: boxAround(mark, SIZES[kind]) } : [];
  });
}

function patchesOf<Kind>(
  area: Area,
  kinds: Readonly<Partial<Record<string, Kind>>>,
  nextId: () => number,
): Patch<Kind>[] {
  const seen = new Set<number>();
  return marksIn(area, (symbol) => symbol in kinds).flatMap(({ symbol, ...first }) => {
    const kind = kinds[symbol];
    if (!kind || seen.has(indexOf(first.column, first.row))) return [];
    seen.add(indexOf(first.column, first.row));
    const found = [first];
    for (const from of found) {
      for (const direction of DIRECTIONS) {
        const [column, row] = [from.column + WAYS[direction].x, from.row + WAYS[direction].y];
        if (symbolAt(area, column, row) !== symbol || seen.has(indexOf(column, row))) continue;
        seen.add(indexOf(column, row));
        found.push({ column, row });
      }
    }
    const xs = found.map(({ column }) => column * CELL);
    const ys = found.map(({ row }) => row * CELL);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const box = { x, y, width: Math.max(...xs) + CELL - x, height: Math.max(...ys) + CELL - y };
    const cells = found.map(({ column, row }) => indexOf(column, row));
    return { id: nextId(), kind, symbol, box, cells };
  });
}

function groundOf(area: Area, exits: readonly Direction[], fixtures: Room['fixtures']): Ground {
  const cells = new Uint8Array(COLUMNS * ROWS);
  const solidityOf = (symbol: string): number => {
    const exit = EXITS[symbol];
    if (exit) return exits.includes(exit) ? EXIT : WALL;
    return symbol in PEGS ? HERO_ONLY : (SOLIDITY[TILES[symbol] ?? 'floor'] ?? 0);
  };
  const solidities = new Map(symbolsIn(area).map((symbol) => [symbol, solidityOf(symbol)]));
  area.rows.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) {
      cells[indexOf(column, row)] = solidities.get(text.charAt(column)) ?? 0;
    }
  });
  for (const { kind, box } of fixtures) {
    for (const index of cellsUnder(box)) cells[index] = (cells[index] ?? 0) | (SOLIDITY[kind] ?? 0);
  }
  return new Ground(cells);
}

export const fixturesOf = ({ fixtures }: Room, kind: FixtureKind): Spot<FixtureKind>[] =>
  fixtures.filter((each) => each.kind === kind);

/** Whether something in a room waits for its monsters to be beaten. */
export const isSealed = ({ doorways, pickups }: Room): boolean =>
  doorways.some(({ kind }) => kind === 'shutter') || pickups.some(({ symbol }) => symbol === PRIZE);

/** Whether a box is on any cell of a patch. */
export const coversAny = (patch: Patch<unknown>, box: Box): boolean =>
  overlaps(patch.box, box) && cellsUnder(box).some((cell) => patch.cells.includes(cell));

/** Whether pegs bar the way, when the orbs have or have not swapped them. */
export const isRaised = ({ kind }: Patch<PegsKind>, isSwapped: boolean): boolean =>
  (kind === 'blue') === isSwapped;

/** The ground as it is before anything has been opened or pushed. */
export function initialGround({ ground, doorways, fixtures }: Omit<Room, 'spawners'>): Ground {
  return ground.walled([
    ...doorways.flatMap(({ cells }) => cells),
    ...fixtures.flatMap(({ kind, box }) => (kind === 'block' ? cellsUnder(box) : [])),
  ]);
}

/** Places a monster at or near a mark. The list is empty if it does not fit. */
export function placeMonster(
  ground: Ground,
  mark: Mark,
  kind: MonsterKind,
  reach = MONSTER_NUDGE,
): Spawn[] {
  const { size, flies } = BESTIARY[kind];
  const box = nearestClear(flies ? ground.flier : ground.walker, boxAround(mark, size), reach);
  return box ? [{ kind, box }] : [];
}

function candidatesAt(ground: Ground, mark: Mark): Spawn[] {
  const named = MONSTERS[mark.symbol];
  if (named) return placeMonster(ground, mark, named);
  const fitting = COMMON_KINDS.flatMap((kind) => placeMonster(ground, mark, kind, 0));
  return fitting.length > 0 ? fitting : placeMonster(ground, mark, 'jelly');
}

export function buildRoom(
  area: Area,
  leadsSomewhere: (direction: Direction) => boolean,
  nextId: () => number,
): Room {
  const drawn = new Set(symbolsIn(area).map((symbol) => EXITS[symbol]));
  const exits = DIRECTIONS.filter((direction) => drawn.has(direction) && leadsSomewhere(direction));
  const fixtures = spotsOf(area, FIXTURES, nextId);
  const room = {
    id: nextId(),
    area,
    exits,
    fixtures,
    ground: groundOf(area, exits, fixtures),
    doorways: patchesOf(area, DOORS, nextId),
    pegs: patchesOf(area, PEGS, nextId),
    pickups: spotsOf(area, PICKUPS, nextId),
  };
  const ground = initialGround(room);
  const spawners = marksIn(area, isEnemy).map((mark) => ({
    ...mark,
    id: nextId(),
    candidates: candidatesAt(ground, mark),
  }));
  return { ...room, spawners };
}
