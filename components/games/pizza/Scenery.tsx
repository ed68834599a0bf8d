import { memo, useMemo, type ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { GLYPH, textWidth } from '@/components/stage/glyphs';
import { PixelImage } from '@/components/stage/PixelImage';
import { TileLayer } from '@/components/stage/TileLayer';
import { clamp } from '@/lib/engine/numbers';
import { tileAt, type Cell, type PizzaMap } from '@/lib/games/pizza/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { INK } from './art/ink';
import { SPRITES } from './art/sprites';
import { terrainCoats } from './art/terrain';

const SIGN_COLUMNS = 16;
const SIGN_LINES = 6;
const LINE_HEIGHT = GLYPH.height + 3;
const PADDING = 4;
/** A sign's words keep out of the rider's way: in the ground if it is thick, else overhead. */
const BURIED_DEPTH = 15;
const RAISED_HEIGHT = 40;

function isBuried(map: PizzaMap, { column, row }: Cell, rows: number): boolean {
  const below = Array.from({ length: rows }, (_, depth) => tileAt(map, column, row + 1 + depth));
  return below.every((tile) => tile?.kind === 'solid');
}

function wrap(text: string): string[] {
  const lines = text.match(
    new RegExp(`\\S.{0,${SIGN_COLUMNS - 1}}(?=\\s|$)|\\S{${SIGN_COLUMNS}}`, 'gu'),
  );
  return lines?.slice(0, SIGN_LINES).map((line) => line.trim()) ?? [];
}

/** A signpost with its words. They always show, because a rider at speed will not stop. */
function Sign({ cell, text, map }: { cell: Cell; text: string; map: PizzaMap }): ReactElement {
  const [post] = SPRITES.sign.standing.frames;
  const lines = wrap(text);
  const width = Math.max(0, ...lines.map(textWidth)) + 2 * PADDING;
  const height = lines.length * LINE_HEIGHT + 2 * PADDING - 3;
  const middle = (cell.column + 0.5) * TILE_PIXELS;
  const foot = (cell.row + 1) * TILE_PIXELS;
  const left = clamp(middle - (width >> 1), 2, map.width * TILE_PIXELS - width - 2);
  const buried = isBuried(map, cell, Math.ceil((height + BURIED_DEPTH) / TILE_PIXELS));
  const top = buried ? foot + BURIED_DEPTH : foot - height - RAISED_HEIGHT;
  const tail = buried ? `M${middle - 4} ${top}h8l-4 -5z` : `M${middle - 4} ${top + height}h8l-4 5z`;
  return (
    <g>
      <PixelImage art={post} x={middle - (post.width >> 1)} y={foot - post.height} />
      <g fill={INK.k} opacity={0.78}>
        <rect x={left} y={top} width={width} height={height} rx={2} />
        <path d={tail} />
      </g>
      {lines.map((line, index) => (
        <GlyphText
          key={index}
          text={line}
          x={left + (width >> 1)}
          y={top + PADDING + index * LINE_HEIGHT}
          align="middle"
          colour={INK.w}
        />
      ))}
    </g>
  );
}

export const Tiles = memo(function Tiles({ map }: { map: PizzaMap }): ReactElement {
  const coats = useMemo(() => terrainCoats(map), [map]);
  return <TileLayer columns={map.width} rows={map.height} tileSize={TILE_PIXELS} coats={coats} />;
});

export const Signs = memo(function Signs({ map }: { map: PizzaMap }): ReactElement {
  return (
    <>
      {map.grid.flatMap((symbols, row) =>
        symbols.map((_, column) => {
          const tile = tileAt(map, column, row);
          if (tile?.kind !== 'sign') return null;
          return (
            <Sign key={`${column}:${row}`} cell={{ column, row }} text={tile.text} map={map} />
          );
        }),
      )}
    </>
  );
});
