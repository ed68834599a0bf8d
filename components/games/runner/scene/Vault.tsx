import { memo, useId, type ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { PixelImage } from '@/components/stage/PixelImage';
import { TileLayer, type Coat } from '@/components/stage/TileLayer';
import type { Size } from '@/components/stage/viewport';
import type { LevelGrid } from '@/lib/games/runner/world/grid';
import { fittingsOf } from '../art/fittings';
import { EXIT_GREEN, PANEL, schemeOf, STEEL, TILE } from '../art/schemes';
import { GLOWING_LADDER, OUTER_WALL, POLE, SHADOW, tilesetOf, type Edges } from '../art/tiles';
import { placeDecor } from './decor';
import { RIM } from '../layout';

const EXIT_SIGN_GAP = 8 * TILE;

/** The far wall comes first. A false brick takes every coat that a brick does, so nothing gives it away. */
export function coatsOf(grid: LevelGrid): Coat[] {
  const tiles = tilesetOf(schemeOf(grid.level));
  const isBrick = (x: number, y: number): boolean =>
    grid.at(x, y) === 'brick' || grid.at(x, y) === 'falseBrick';
  const looksSolid = (x: number, y: number): boolean => isBrick(x, y) || grid.at(x, y) === 'solid';
  const isSteel = (x: number, y: number): boolean => grid.at(x, y) === 'solid';
  const edge =
    (side: keyof Edges, dx: number, dy: number): Coat =>
    (x, y) => {
      if (isBrick(x, y)) return isBrick(x + dx, y + dy) ? undefined : tiles.brickEdges[side];
      return isSteel(x, y) && !looksSolid(x + dx, y + dy) ? tiles.steelEdges[side] : undefined;
    };
  const ground: Coat = (x, y) => {
    if (isBrick(x, y)) return tiles.brick;
    if (isSteel(x, y)) return isSteel(x, y - 1) ? tiles.deepSteel : tiles.steel;
    if (grid.at(x, y) !== 'ladder') return grid.at(x, y) === 'pole' ? POLE : undefined;
    const hidden = grid.level.tiles[y * grid.width + x] === 'hiddenLadder';
    return hidden ? GLOWING_LADDER : tiles.ladder;
  };
  return [
    () => tiles.farWall,
    (x, y) => (looksSolid(x, y - 1) && !looksSolid(x, y) ? SHADOW : undefined),
    ground,
    edge('left', -1, 0),
    edge('right', 1, 0),
    edge('top', 0, -1),
  ];
}

export function Rim({ width, height }: Size): ReactElement {
  const ring = (out: number): Record<string, number> => ({
    x: -out,
    y: -out,
    width: width + 2 * out,
    height: height + 2 * out,
  });
  return (
    <>
      <rect {...ring(RIM)} fill={STEEL[1]} />
      <rect {...ring(RIM - 1)} fill={STEEL[3]} />
      <path
        d={`M7 -2H${width}M7 ${height + 2}H${width}M-2 7V${height}M${width + 2} 7V${height}`}
        stroke={STEEL[0]}
        strokeWidth={2}
        strokeDasharray={`2 ${TILE - 2}`}
      />
      <rect {...ring(1)} fill={STEEL[2]} />
    </>
  );
}

/** Lights the top row, with a sign at intervals so that one is in any view of it. */
function WayOut({ width }: { width: number }): ReactElement {
  const signs = Math.max(1, Math.round(width / EXIT_SIGN_GAP));
  return (
    <g data-entity="exit" data-state="open">
      {[TILE, 10, 5].map((height) => (
        <rect key={height} width={width} height={height} fill={EXIT_GREEN} opacity={0.13} />
      ))}
      <rect y={-RIM} width={width} height={RIM} fill={EXIT_GREEN} />
      {Array.from({ length: signs }, (_, sign) => (
        <g key={sign} transform={`translate(${Math.round(((sign + 0.5) * width) / signs)} 0)`}>
          <path d="M-24 8l4-4 4 4h-3v3h-2v-3zM16 8l4-4 4 4h-3v3h-2v-3z" fill={EXIT_GREEN} />
          <GlyphText text="Exit" x={0} y={4} align="middle" colour="#fff" shadow={PANEL} />
        </g>
      ))}
    </g>
  );
}

/** The dim plating outside the rim. */
export function OuterWall(size: Size): ReactElement {
  const id = useId();
  return (
    <>
      <pattern
        id={id}
        width={OUTER_WALL.width}
        height={OUTER_WALL.height}
        patternUnits="userSpaceOnUse"
      >
        <PixelImage art={OUTER_WALL} />
      </pattern>
      <rect {...size} fill={`url(#${id})`} />
    </>
  );
}

/** Everything of a grid that stands still, with the top left cell at the origin. */
export const Vault = memo(function Vault({ grid }: { grid: LevelGrid }): ReactElement {
  const coats = coatsOf(grid);
  const scheme = schemeOf(grid.level);
  const layer = { columns: grid.width, rows: grid.height, tileSize: TILE };
  const size = { width: grid.width * TILE, height: grid.height * TILE };
  return (
    <>
      <Rim {...size} />
      <rect {...size} fill={scheme.gloom} />
      <TileLayer {...layer} coats={coats.slice(0, 1)} />
      {placeDecor(grid.level).map(({ fitting, column, row }, index) => (
        <PixelImage
          key={index}
          art={fittingsOf(scheme)[fitting]}
          x={column * TILE}
          y={row * TILE}
        />
      ))}
      <TileLayer {...layer} coats={coats.slice(1)} />
      {grid.revealed && <WayOut width={size.width} />}
    </>
  );
});
