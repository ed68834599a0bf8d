import type { ComponentType } from 'react';
import type { Art } from '@/components/stage/pixel-art';
import type { Coat } from '@/components/stage/TileLayer';
import type { Bounds, Point } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import type { GridController } from '@/lib/editor/grid/controller';
import type { GridFormat } from '@/lib/editor/grid/format';
import { contains, type Cell, type Grid, type Region, type Size } from '@/lib/editor/grid/grid';
import type { Focus, GridArea, GridPack } from '@/lib/editor/grid/pack';
import type { LevelInfo } from '@/lib/engine/level';

/** Art that is drawn over the terrain, at an offset in pixels from its cell's top left corner. */
export interface Figure extends Cell {
  readonly art: Art;
}

export interface Tile {
  readonly symbol: string;
  readonly name: string;
  /** The heading that it stands under in the palette. */
  readonly group: string;
  /** What stands for it when cells are too small for art. */
  readonly colour: string;
  readonly figure?: Figure;
  /** For the palette. The default is its figure, or else the terrain of a lone cell. */
  readonly icon?: Art;
  /** What the palette shows of its figure, if not all: in cells, from the tile's own corner. */
  readonly view?: Region;
}

/** A part of an area. Only `inner` is to be drawn; the rest is there for edges to join to. */
export interface PatchProps<Settings> extends GridArea<Settings> {
  readonly inner: Region;
}

export interface PanelProps<Settings> {
  readonly area: GridArea<Settings>;
  /** Whether the pack has levels before and after this one. */
  readonly follows: boolean;
  readonly precedes: boolean;
  readonly symbol: string;
  pickTile(symbol: string): void;
  /** Previews a change, which the `Fields` round it makes a step. */
  change(settings: Partial<Settings>): void;
  readonly editor: Pick<Editor<unknown, unknown>, 'attempt'> & {
    readonly document: { commit(): void; cancel(): void };
  };
}

/** How a game's areas look in the grid editor, and the panel for its settings. */
export interface GridLook<Settings> {
  /** In pixels. */
  readonly cell: Size;
  /** In cells: the side of the squares that terrain is drawn in, and how far a cell's art reaches. */
  readonly patch: { readonly size: number; readonly margin: number };
  /** The number keys pick the first nine. */
  palette(settings: Settings): readonly Tile[];
  /** Behind the area, whose size is in pixels. */
  readonly Backdrop: ComponentType<Size & { readonly area: GridArea<Settings> }>;
  readonly Terrain: ComponentType<PatchProps<Settings>>;
  /** Drawn over all terrain and figures. */
  readonly Notes?: ComponentType<PatchProps<Settings>>;
  /** What "Fit to view" shows, where that is more than the area. */
  frame?(area: GridArea<Settings>): Bounds;
  /** Where a place in the running game is, for a game that does not count in cells. */
  locate?(spot: Point, area: GridArea<Settings>): Point;
  readonly Panel: ComponentType<PanelProps<Settings>>;
  /** For a game whose level has several areas but no map: it chooses and orders them. */
  readonly AreasPanel?: ComponentType<{ readonly context: GridContext<Settings> }>;
  /** The settings of the current tile, if it has any. */
  readonly TilePanel?: ComponentType<PanelProps<Settings>>;
}

/** All that the parts of one grid editor share. */
export interface GridContext<Settings> {
  readonly editor: Editor<GridPack<Settings>, Focus>;
  readonly controller: GridController<Settings>;
  readonly game: GridFormat<LevelInfo, Settings>;
  readonly look: GridLook<Settings>;
}

/** A figure that stands on the bottom of its cell, as a sprite does. */
export const standing = (art: Art, cell: Size, sink = 0): Figure => ({
  art,
  x: cell.width / 2 - Math.floor(art.width / 2),
  y: cell.height - art.height + sink,
});

export const within = (inner: Region, coats: readonly Coat[]): Coat[] =>
  coats.map((coat) => (x, y) => (contains(inner, { x, y }) ? coat(x, y) : undefined));

/** The symbols in a region of a grid, each with its cells. */
export function symbolsIn(
  grid: Grid,
  { x: left, y: top, width, height }: Region,
): Map<string, Cell[]> {
  const found = new Map<string, Cell[]>();
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const symbol = grid[y]?.[x];
      if (symbol && !found.get(symbol)?.push({ x, y })) found.set(symbol, [{ x, y }]);
    }
  }
  return found;
}
