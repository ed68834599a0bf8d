import { lazy } from '@/components/stage/lazy';
import { SHEET, type Look } from '@/lib/games/pizza/level/assets';
import { EXIT_BACK, EXIT_ON, tileAt, type PizzaMap } from '@/lib/games/pizza/level/map';

/** What the terrain draws in a cell. `sprite` is a cell that the scene draws something in. */
export type Surface =
  Look | 'ledge' | 'lava' | 'water' | 'ice' | 'beltLeft' | 'beltRight' | 'sprite' | 'air';

const [SOLIDS, , BACK_WALLS, PROPS] = SHEET;

const among = (looks: readonly Surface[], surface: Surface | null): boolean =>
  looks.some((look) => look === surface);

export const isSolid = (surface: Surface): boolean =>
  among(SOLIDS, surface) || among(['ice', 'beltLeft', 'beltRight'], surface);

export const isLiquid = (surface: Surface): boolean => among(['lava', 'water'], surface);

function surfaceOf(map: PizzaMap, column: number, row: number): Surface {
  const character = map.grid[row]?.[column];
  if (character === EXIT_BACK || character === EXIT_ON) return 'sprite';
  const tile = tileAt(map, column, row);
  switch (tile?.kind) {
    case undefined:
    case 'empty':
      return 'air';
    case 'solid':
      return tile.look && isSolid(tile.look) ? tile.look : 'ground';
    case 'harmful':
      return 'spikes';
    case 'open':
      return tile.look && among([...BACK_WALLS, ...PROPS], tile.look) ? tile.look : 'fence';
    case 'ledge':
    case 'lava':
    case 'water':
    case 'ice':
      return tile.kind;
    case 'belt':
      return tile.numbers[0] === 1 ? 'beltRight' : 'beltLeft';
    default:
      return 'sprite';
  }
}

/** A map as the terrain sees it. Outside the map, each edge cell carries on. */
export interface TileMap {
  readonly at: (column: number, row: number) => Surface;
  /** Whether the back wall shows behind a cell. */
  readonly walled: (column: number, row: number) => boolean;
}

export function tileMapOf(map: PizzaMap): TileMap {
  const { width, height } = map;
  const surfaces = map.grid.map((cells, row) =>
    cells.map((_, column) => surfaceOf(map, column, row)),
  );
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const at: TileMap['at'] = (column, row) =>
    surfaces[clamp(row, height)]?.[clamp(column, width)] ?? 'air';

  /** What lies in one direction, looking past everything that merely stands in front. */
  function beyond(column: number, row: number, dx: number, dy: number): 'wall' | 'air' | 'solid' {
    for (let x = column, y = row; surfaces[y]?.[x]; x += dx, y += dy) {
      const surface = at(x, y);
      if (surface === 'wall' || surface === 'window') return 'wall';
      if (surface === 'air') return 'air';
      if (isSolid(surface)) break;
    }
    return 'solid';
  }

  const walledAt = lazy((index: number) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    return [0, 1].some((dx) => {
      const ends = [beyond(column, row, dx, 1 - dx), beyond(column, row, -dx, dx - 1)];
      return ends.includes('wall') && !ends.includes('air');
    });
  });

  return {
    at,
    walled: (column, row) => walledAt(clamp(row, height) * width + clamp(column, width)),
  };
}
