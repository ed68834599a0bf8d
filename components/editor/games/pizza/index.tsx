import { useId, type ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import { symbolsIn, within, type GridLook, type PatchProps } from '@/components/editor/grid/look';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import { backdrop } from '@/components/games/pizza/worlds/backdrops';
import { WORLDS } from '@/components/games/pizza/worlds';
import { THEMES } from '@/lib/games/pizza/level/assets';
import { trackOf } from '@/lib/games/pizza/level/features';
import { SPRITES } from '@/components/games/pizza/art/sprites';
import { terrainCoats } from '@/components/games/pizza/worlds/terrain';
import { captionsOf } from '@/components/games/pizza/scene/captions';
import { builtInPart, OwnBackground, OwnBlocks } from '@/components/games/pizza/scene/OwnArt';
import { Sign } from '@/components/games/pizza/scene/Scenery';
import { PixelImage } from '@/components/stage/PixelImage';
import { TileLayer } from '@/components/stage/TileLayer';
import { GRID, mapOfGrid } from '@/lib/editor/games/pizza/grid';
import { FIXED, SPAWN } from '@/lib/editor/games/pizza/legend';
import type { Settings } from '@/lib/editor/games/pizza/settings';
import { BLANK, crop, gridOf, sizeOf, stamp, type Size } from '@/lib/editor/grid/grid';
import { EXIT_ON, type PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { MapPanel } from './MapPanel';
import { CELL, palette } from './palette';
import { TilePanel } from './TilePanel';

/** The most travels or captions that one patch draws of a tile. */
const MOST_NOTES = 40;

function Backdrop({
  area: { settings },
  ...size
}: Size & { area: { settings: Settings } }): ReactElement {
  const id = useId();
  if (settings.own.background)
    return <OwnBackground href={settings.own.background.text} {...size} />;
  const { sky, layers } = backdrop(settings.background);
  return (
    <svg {...size}>
      <linearGradient id={id} x2={0} y2={1}>
        {sky.map((colour, stop) => (
          <stop key={stop} offset={stop / (sky.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <rect {...size} fill={`url(#${id})`} />
      {layers.map(({ art }, place) => (
        <g key={place} transform={`translate(0 ${size.height - art.height})`}>
          <pattern
            id={id + place}
            width={art.width}
            height={art.height}
            patternUnits="userSpaceOnUse"
          >
            <PixelImage art={art} />
          </pattern>
          <rect width={size.width} height={art.height} fill={`url(#${id + place})`} />
        </g>
      ))}
    </svg>
  );
}

/** A patch as a map. To the terrain the spawn is a sprite, which has the wall behind it. */
function mapOfPatch({ grid, settings }: PatchProps<Settings>): PizzaMap {
  const legend = new Map(
    Object.entries({
      ...FIXED,
      ...settings.legend,
      [SPAWN]: { kind: 'checkpoint', numbers: [] } as const,
    }),
  );
  return {
    ...mapOfGrid([BLANK], settings),
    ...sizeOf(grid),
    legend,
    grid: grid.map((row) => row.split('')),
  };
}

function Terrain(patch: PatchProps<Settings>): ReactElement {
  const { grid, inner, settings } = patch;
  const map = mapOfPatch(patch);
  const coats = within(inner, terrainCoats(builtInPart(map)));
  const sheet = settings.own.tileset;
  const alone = (): PizzaMap =>
    mapOfPatch({ ...patch, grid: stamp(gridOf([], map), crop(grid, inner), inner) });
  return (
    <>
      {sheet && <OwnBlocks map={alone()} href={sheet.text} />}
      <TileLayer columns={map.width} rows={map.height} tileSize={TILE_PIXELS} coats={coats} />
    </>
  );
}

/** The flag at the foot of an exit, the words of signs, and how far things travel. */
function Notes(patch: PatchProps<Settings>): ReactElement {
  const { grid, inner, settings } = patch;
  const found = symbolsIn(grid, inner);
  const travels = [...found].flatMap(([symbol, cells]) => {
    const tile = settings.legend[symbol];
    const [dx, dy] = tile && 'numbers' in tile ? trackOf(tile) : [0, 0];
    if (dx === 0 && dy === 0) return [];
    return cells
      .slice(0, MOST_NOTES)
      .map(
        ({ x, y }) =>
          `M${(x + 0.5) * TILE_PIXELS} ${(y + 0.5) * TILE_PIXELS}l${dx * TILE_PIXELS} ${dy * TILE_PIXELS}m-3 -3h6v6h-6z`,
      );
  });
  const [flag] = SPRITES.exit.open.frames;
  const feet = (found.get(EXIT_ON) ?? []).filter(({ x, y }) => grid[y + 1]?.[x] !== EXIT_ON);
  const signs = captionsOf(mapOfPatch(patch)).filter(({ post }) => {
    const [x, y] = [Math.floor(post.x / TILE_PIXELS), post.y / TILE_PIXELS - 1];
    return found.get(grid[y]?.[x] ?? BLANK)?.some((cell) => cell.x === x && cell.y === y);
  });
  return (
    <>
      <path d={travels.join('')} fill="none" stroke="#fff" strokeDasharray="2 2" opacity={0.7} />
      {feet.slice(0, MOST_NOTES).map(({ x, y }) => (
        <PixelImage
          key={`${x} ${y}`}
          art={flag}
          x={(x + 0.5) * TILE_PIXELS - (flag.width >> 1)}
          y={(y + 1) * TILE_PIXELS - flag.height}
        />
      ))}
      {signs.slice(0, MOST_NOTES).map((caption, place) => (
        <Sign key={place} {...caption} />
      ))}
    </>
  );
}

const LOOK: GridLook<Settings> = {
  cell: CELL,
  // A landmark reaches five cells, and patterns repeat every two.
  patch: { size: 24, margin: 6 },
  palette,
  Backdrop,
  Terrain,
  Notes,
  Panel: MapPanel,
  TilePanel,
};

export async function openEditor(edited: EditedGame): Promise<ReactElement> {
  await Promise.all(THEMES.map(WORLDS.load));
  return openGridEditor(edited, GRID, LOOK);
}
