import type { ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import type { GridLook, PanelProps } from '@/components/editor/grid/look';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import { ChoiceField, Fields, TextField } from '@/components/editor/shell/fields';
import { GLYPH } from '@/components/games/giselda/art/font';
import { lookOf } from '@/components/games/giselda/art/looks';
import { INK } from '@/components/games/giselda/art/print';
import { terrainOf } from '@/components/games/giselda/art/terrain';
import { AREA } from '@/components/games/giselda/layout';
import { PixelImage } from '@/components/stage/PixelImage';
import { dungeonAreaOf, GRID } from '@/lib/editor/games/giselda/grid';
import { LOOKS } from '@/lib/games/giselda/format/dungeon';
import { SIGNS } from '@/lib/games/giselda/format/legend';
import type { AreaNotes } from '@/lib/games/giselda/format/notes';
import { COLUMNS } from '@/lib/games/giselda/world/space';
import { palette } from './palette';

function Panel({ area, change, editor }: PanelProps<AreaNotes>): ReactElement {
  return (
    <Fields title="Area" document={editor.document}>
      <TextField
        label="Title"
        value={area.settings.title}
        placeholder="Shown on entering"
        onChange={(title) => change({ title })}
      />
      <ChoiceField
        label="Look"
        value={lookOf(dungeonAreaOf(area))}
        options={LOOKS}
        onChange={(look) => change({ look })}
      />
    </Fields>
  );
}

function TilePanel({ area, symbol, change, editor }: PanelProps<AreaNotes>): ReactElement | null {
  const { signs } = area.settings;
  if (!SIGNS.includes(symbol)) return null;
  return (
    <Fields title={`Sign ${symbol}`} document={editor.document}>
      <TextField
        label="Words"
        value={signs[symbol] ?? ''}
        placeholder="What it says in this area"
        onChange={(words) => change({ signs: { ...signs, [symbol]: words } })}
      />
    </Fields>
  );
}

const LOOK: GridLook<AreaNotes> = {
  cell: { width: GLYPH.width, height: GLYPH.height },
  patch: { size: COLUMNS, margin: 0 },
  palette,
  Backdrop: () => <rect {...AREA} fill={INK.black} />,
  Terrain: (area) => <PixelImage art={terrainOf(dungeonAreaOf(area))} />,
  Panel,
  TilePanel,
};

export const openEditor = (edited: EditedGame): Promise<ReactElement> =>
  openGridEditor(edited, GRID, LOOK);
