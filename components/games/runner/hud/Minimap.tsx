import { useMemo, type ReactElement } from 'react';
import { Picture } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import type { Point } from '@/components/stage/viewport';
import { is } from '@/lib/engine/behaviour';
import type { RunnerWorld } from '@/lib/games/runner/world';
import type { Cell } from '@/lib/games/runner/world/grid';
import { cellOf } from '@/lib/games/runner/world/walker';
import { GOLD, schemeOf, STEEL } from '../art/schemes';
import { MINIMAP_CELL } from '../layout';

/** A shape to each kind of mark, from its cell's top left corner, so that colour is not the only sign. */
const SHAPES = { coin: 'm1 1h2v2h-2z', enemy: 'h3v1h-1v2h-1v-2h-1z', player: 'm0 -1h3v4h-3z' };

const marks = (cells: readonly Cell[], shape: string): string =>
  cells
    .map(({ column, row }) => `M${column * MINIMAP_CELL} ${row * MINIMAP_CELL}${shape}`)
    .join('');

/** A map of the whole level, for a screen that shows only part of it. */
export function Minimap({ x, y }: Point): ReactElement {
  const grid = useWorld((world: RunnerWorld) => world.grid);
  const ground = useMemo(() => {
    const { brick, ladder, gloom } = schemeOf(grid.level);
    return new Picture(grid.width * MINIMAP_CELL, grid.height * MINIMAP_CELL, (left, top) => {
      const here = grid.at(Math.floor(left / MINIMAP_CELL), Math.floor(top / MINIMAP_CELL));
      if (here === 'air') return gloom;
      if (here === 'ladder') return top % 2 ? ladder[2] : gloom;
      if (here === 'pole') return top % MINIMAP_CELL ? gloom : STEEL[2];
      return here === 'solid' ? STEEL[3] : brick[2];
    }).art();
  }, [grid]);
  const coins = useWorld(({ coins: counts }: RunnerWorld) =>
    marks(
      [...counts].flatMap((count, index) => (count ? grid.cellAt(index) : [])),
      SHAPES.coin,
    ),
  );
  const enemies = useWorld((world: RunnerWorld) =>
    marks(
      world.classic?.guards ?? world.enemies.filter((each) => !is(each, 'buried')).map(cellOf),
      SHAPES.enemy,
    ),
  );
  const player = useWorld((world: RunnerWorld) => marks([cellOf(world.player)], SHAPES.player));
  return (
    <g transform={`translate(${x - (ground.width >> 1)} ${y})`} role="img" aria-label="Floor plan">
      <PixelImage art={ground} />
      <path d={coins} fill={GOLD[1]} />
      <path d={enemies} fill={INK.r} />
      <path d={player} fill={INK.w} />
    </g>
  );
}
