import type { LevelInfo, SourceFile } from '@/lib/engine/level';
import type { Look, Theme, TuneName } from './assets';
import type { Feature } from './features';

/** A place in the grid, counted from 0 at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Link {
  readonly path: string;
  /** Where the rider arrives in the linked map. */
  readonly arrival: Cell;
}

export type Block = 'empty' | 'open' | 'solid' | 'harmful';

/** What a legend line says that a character of the grid stands for. */
export type Tile =
  | { readonly kind: Block; readonly sheet: Cell; readonly look: Look | null }
  | { readonly kind: Feature; readonly numbers: readonly number[] }
  | { readonly kind: 'sign'; readonly text: string };

/** The usual size of a map, in tiles. */
export const STANDARD = { width: 40, height: 30 };

/** The characters that are exits, whatever the legend draws them as. */
export const EXIT_BACK = 'P';
export const EXIT_ON = 'N';

export const ROLES = { tileset: 'image', background: 'image', music: 'audio' } as const;
export type Role = keyof typeof ROLES;
/** Each one's text is a data URL. */
export type OwnAssets = Readonly<Partial<Record<Role, SourceFile>>>;

/** What a map may grant, beyond the run, the jump and the bag. */
export const MOVES = ['dash', 'wall-jump'] as const;
export type Move = (typeof MOVES)[number];

export interface PizzaMap extends LevelInfo {
  readonly prev: Link | null;
  readonly next: Link | null;
  readonly music: TuneName;
  readonly background: Theme;
  readonly tileset: Theme;
  /** Files that came with the map, and take the place of the built-in assets. */
  readonly own: OwnAssets;
  /** Width and height of one tile on the tileset's sheet, in pixels. */
  readonly tilesize: readonly [number, number];
  /** In the order of `MOVES`. */
  readonly moves: readonly Move[];
  /** Whether any harm starts the map again at once. */
  readonly expert: boolean;
  readonly spawn: Cell | null;
  readonly legend: ReadonlyMap<string, Tile>;
  readonly width: number;
  readonly height: number;
  /** `height` rows of `width` characters each. */
  readonly grid: readonly (readonly string[])[];
}

/** The tile at a cell, or nothing for a space or a cell outside the map. */
export function tileAt(map: PizzaMap, column: number, row: number): Tile | undefined {
  return map.legend.get(map.grid[row]?.[column] ?? ' ');
}
