import type { ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import type { GridLook } from '@/components/editor/grid/look';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import { GLYPH } from '@/components/games/giselda/art/font';
import { INK } from '@/components/games/giselda/art/print';
import { terrainPartsOf } from '@/components/games/giselda/art/terrain';
import { AREA } from '@/components/games/giselda/layout';
import { PixelImage } from '@/components/stage/PixelImage';
import { dungeonAreaOf, GRID } from '@/lib/editor/games/giselda/grid';
import type { Settings } from '@/lib/editor/games/giselda/settings';
import { COLUMNS } from '@/lib/games/giselda/level/space';
import { AreaFields } from './AreaFields';
import { KitFields } from './KitFields';
import { palette } from './palette';
import { TileFields } from './TileFields';

const LOOK: GridLook<Settings> = {
  cell: { width: GLYPH.width, height: GLYPH.height },
  patch: { size: COLUMNS, margin: 0 },
  palette,
  Backdrop: () => <rect {...AREA} fill={INK.black} />,
  Terrain: (area) =>
    terrainPartsOf(dungeonAreaOf(area)).map((art, place) => <PixelImage key={place} art={art} />),
  Panel: AreaFields,
  AreasPanel: KitFields,
  TilePanel: TileFields,
};

export const openEditor = (edited: EditedGame): Promise<ReactElement> =>
  openGridEditor(edited, GRID, LOOK);
