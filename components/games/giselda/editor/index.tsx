import type { ReactElement } from 'react';
import { ChoiceField, Fields, TextField } from '@/components/editor/fields';
import { openGridEditor } from '@/components/editor/grid';
import type { GridLook, PanelProps } from '@/components/editor/grid/look';
import type { Host } from '@/components/games/editors';
import { PixelImage } from '@/components/stage/PixelImage';
import { LOOKS } from '@/lib/games/giselda/format/dungeon';
import { areaOfBoard, GRID } from '@/lib/games/giselda/editing/grid';
import type { AreaNotes } from '@/lib/games/giselda/format/notes';
import { SIGNS } from '@/lib/games/giselda/format/legend';
import { COLUMNS } from '@/lib/games/giselda/world/space';
import { GLYPH } from '../art/font';
import { lookOf } from '../art/looks';
import { INK } from '../art/print';
import { terrainOf } from '../art/terrain';
import { AREA } from '../layout';
import { palette } from './palette';

function Panel({ board, change, editor }: PanelProps<AreaNotes>): ReactElement {
  return (
    <Fields title="Area" document={editor.document}>
      <TextField
        label="Title"
        value={board.settings.title}
        placeholder="Shown on entering"
        onChange={(title) => change({ title })}
      />
      <ChoiceField
        label="Look"
        value={lookOf(areaOfBoard(board))}
        options={LOOKS}
        onChange={(look) => change({ look })}
      />
    </Fields>
  );
}

function TilePanel({ board, symbol, change, editor }: PanelProps<AreaNotes>): ReactElement | null {
  const { signs } = board.settings;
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
  Terrain: (board) => <PixelImage art={terrainOf(areaOfBoard(board))} />,
  Panel,
  TilePanel,
};

export const openEditor = (host: Host): Promise<ReactElement> => openGridEditor(host, GRID, LOOK);
