/** The images that a map brings with it, in the place of the built-in art. */

import { useId, type ReactElement } from 'react';
import { Layer } from '@/components/stage/Layer';
import { eachRun } from '@/components/stage/pixel-art';
import { useStage } from '@/components/stage/stage-context';
import type { Point, Size } from '@/components/stage/viewport';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';

/** It covers its size, and stands on the bottom of it. */
export function OwnBackground({ href, ...size }: Size & { href: string }): ReactElement {
  return <image href={href} {...size} preserveAspectRatio="xMidYMax slice" data-own="background" />;
}

const UNMOVED = (): Point => ({ x: 0, y: 0 });

/** In play it fills the view, and the map scrolls past. */
export function FixedBackground({ href }: { href: string }): ReactElement {
  const { width, height } = useStage().viewport;
  return (
    <Layer distant size={{ width, height }} scroll={UNMOVED}>
      <OwnBackground {...{ href, width, height }} />
    </Layer>
  );
}

/** Each block is the cell of the sheet that its legend line names, cut by `tilesize`. */
export function OwnBlocks({ map, href }: { map: PizzaMap; href: string }): ReactElement {
  const id = useId();
  const paths = new Map<string, string>();
  map.grid.forEach((symbols, row) =>
    eachRun(symbols, (symbol, column, length) => {
      const width = length * TILE_PIXELS;
      const run = `M${column * TILE_PIXELS} ${row * TILE_PIXELS}h${width}v${TILE_PIXELS}h-${width}z`;
      paths.set(symbol, (paths.get(symbol) ?? '') + run);
    }),
  );
  const [across, down] = map.tilesize;
  return (
    <g data-own="tileset">
      <defs>
        <image id={id} href={href} style={{ imageRendering: 'pixelated' }} />
      </defs>
      {[...paths].map(([symbol, d], place) => {
        const tile = map.legend.get(symbol);
        if (!tile || !('sheet' in tile) || tile.kind === 'empty') return null;
        const viewBox = `${tile.sheet.column * across} ${tile.sheet.row * down} ${across} ${down}`;
        return (
          <g key={symbol}>
            <pattern
              id={id + place}
              viewBox={viewBox}
              width={TILE_PIXELS}
              height={TILE_PIXELS}
              patternUnits="userSpaceOnUse"
              preserveAspectRatio="none"
            >
              <use href={`#${id}`} />
            </pattern>
            <path d={d} fill={`url(#${id + place})`} />
          </g>
        );
      })}
    </g>
  );
}

/** A map less the blocks that its own tileset draws. Ledges and lava are still built in. */
export function builtInPart(map: PizzaMap): PizzaMap {
  if (!map.own.tileset) return map;
  return { ...map, legend: new Map([...map.legend].filter(([, tile]) => !('sheet' in tile))) };
}
