import { memo, useMemo, type ReactElement } from 'react';
import { INK } from '@/components/stage/ink';
import { GlyphText } from '@/components/stage/GlyphText';
import { PixelImage } from '@/components/stage/PixelImage';
import { TileLayer } from '@/components/stage/TileLayer';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/pizza/about';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { SPRITES } from '../art/sprites';
import { terrainCoats } from '../worlds/terrain';
import { captionsOf, LINE_HEIGHT, PADDING, type Caption } from './captions';
import { builtInPart, OwnBlocks } from './OwnArt';

export const Tiles = memo(function Tiles({ map }: { map: PizzaMap }): ReactElement {
  const coats = useMemo(() => terrainCoats(builtInPart(map)), [map]);
  return (
    <>
      {map.own.tileset && <OwnBlocks map={map} href={map.own.tileset.text} />}
      <TileLayer columns={map.width} rows={map.height} tileSize={TILE_PIXELS} coats={coats} />
    </>
  );
});

/** A signpost with its words. They always show, because a rider at speed will not stop to read. */
export function Sign({ x, y, width, height, lines, post }: Caption): ReactElement {
  const [art] = SPRITES.sign.standing.frames;
  const [edge, tip] = y > post.y ? [y, -5] : [y + height, 5];
  return (
    <g>
      <PixelImage art={art} x={post.x - (art.width >> 1)} y={post.y - art.height} />
      <g fill={INK.k} opacity={0.85}>
        <rect {...{ x, y, width, height }} rx={2} />
        <path d={`M${post.x - 4} ${edge}h8l-4 ${tip}z`} />
      </g>
      {lines.map((line, index) => (
        <GlyphText
          key={index}
          text={line}
          x={x + (width >> 1)}
          y={y + PADDING + index * LINE_HEIGHT}
          align="middle"
          colour={INK.w}
        />
      ))}
    </g>
  );
}

export const Signs = memo(function Signs({ map }: { map: PizzaMap }): ReactElement {
  return (
    <>
      {captionsOf(map, useSay(ABOUT)).map((caption, index) => (
        <Sign key={index} {...caption} />
      ))}
    </>
  );
});
