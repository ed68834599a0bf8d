import type { ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import {
  standing,
  symbolsIn,
  type GridLook,
  type PatchProps,
  type Tile,
} from '@/components/editor/grid/look';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import { capitalised } from '@/components/editor/shell/fields';
import { CREATURES } from '@/components/games/invaders/art/creatures';
import { bandColour, INK } from '@/components/games/invaders/art/ink';
import { phosphor } from '@/components/games/invaders/art/phosphor';
import { portraitOf } from '@/components/games/invaders/raid/raider-art';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { GRID, type Settings } from '@/lib/editor/games/invaders/grid';
import { isBreed } from '@/lib/games/invaders/format';
import { BREEDS, type Breed } from '@/lib/games/invaders/format/level';
import { isRaider, RAIDERS } from '@/lib/games/invaders/format/raid';
import { CEILING, FIELD, GROUND, HORDE } from '@/lib/games/invaders/tuning';
import { Backdrop, cornerOf, INSET } from './Backdrop';
import { StagePanel } from './StagePanel';
import { WavePanel } from './WavePanel';

const CELL = { width: HORDE.cell, height: HORDE.cell };

function artOf({ name }: Breed, colour: string): Art {
  const { marching, shelled } = CREATURES[name];
  return phosphor((marching ?? shelled)?.frames[0] ?? [], colour);
}

const TILES: Tile[] = Object.entries(BREEDS).map(([symbol, breed]) => ({
  symbol,
  name: capitalised(breed.name),
  group: 'Horde',
  colour: INK.white,
  icon: artOf(breed, INK.white),
}));

const RAID_TILES: Tile[] = Object.entries(RAIDERS).map(([symbol, { name }]) => ({
  symbol,
  name: capitalised(name),
  group: 'Raiders',
  colour: INK.white,
  icon: portraitOf(name),
}));

/** An invader takes the colour of the band of the screen that it is in. */
function artAt(symbol: string, row: number, { wave, drop }: Settings): Art | null {
  if (wave) return isRaider(symbol) ? portraitOf(RAIDERS[symbol].name) : null;
  const colour = bandColour(HORDE.top + drop + row * HORDE.cell + INSET);
  return isBreed(symbol) ? artOf(BREEDS[symbol], colour) : null;
}

function Terrain({ grid, inner, settings }: PatchProps<Settings>): ReactElement {
  return (
    <>
      {[...symbolsIn(grid, inner)].flatMap(([symbol, cells]) =>
        cells.map(({ x, y }) => {
          const art = artAt(symbol, y, settings);
          if (!art) return null;
          const figure = standing(art, CELL, (art.height - CELL.height) / 2);
          return (
            <PixelImage
              key={`${x} ${y}`}
              art={art}
              x={x * CELL.width + figure.x}
              y={y * CELL.height + figure.y}
            />
          );
        }),
      )}
    </>
  );
}

const LOOK: GridLook<Settings> = {
  cell: CELL,
  patch: { size: GRID.size.most.width, margin: 0 },
  palette: ({ wave }) => (wave ? RAID_TILES : TILES),
  Backdrop,
  Terrain,
  locate(spot, area) {
    const { x, y } = cornerOf(area);
    return { x: x + spot.x, y: y + spot.y };
  },
  frame(area) {
    const { x, y } = cornerOf(area);
    return { left: x, top: y + CEILING, right: x + FIELD.width, bottom: y + GROUND };
  },
  AreasPanel: StagePanel,
  Panel: WavePanel,
};

export const openEditor = (edited: EditedGame): Promise<ReactElement> =>
  openGridEditor(edited, GRID, LOOK);
