import type { ReactElement } from 'react';
import { CommandButton } from '@/components/editor/shell/CommandButton';
import {
  capitalised,
  ChoiceField,
  Fields,
  Hint,
  NumberField,
  Row,
  TextField,
} from '@/components/editor/shell/fields';
import type { PanelProps } from '@/components/editor/grid/look';
import { FIXED, freeSymbol, withTile } from '@/lib/editor/games/pizza/legend';
import type { Settings } from '@/lib/editor/games/pizza/settings';
import { blockAt, LARGEST_NUMBER } from '@/lib/games/pizza/format/legend';
import type { Tile } from '@/lib/games/pizza/format/map';

const SHEET_RANGE = [0, 999] as const;

function TileFields({ tile, set }: { tile: Tile; set: (tile: Tile) => void }): ReactElement {
  if ('text' in tile)
    return (
      <TextField label="Words" value={tile.text} onChange={(text) => set({ ...tile, text })} />
    );
  if ('numbers' in tile) {
    const isDelay = tile.numbers.length === 1;
    return (
      <>
        {(isDelay ? ['Delay, ticks'] : ['Tiles across', 'Tiles down']).map((label, place) => (
          <NumberField
            key={label}
            label={label}
            whole
            value={tile.numbers[place] ?? 0}
            range={[-LARGEST_NUMBER, LARGEST_NUMBER]}
            onChange={(number) => set({ ...tile, numbers: tile.numbers.with(place, number) })}
          />
        ))}
      </>
    );
  }
  const {
    kind,
    sheet: { column, row },
  } = tile;
  return (
    <>
      <NumberField
        label="Sheet column"
        whole
        value={column}
        range={SHEET_RANGE}
        onChange={(value) => set(blockAt(kind, value, row))}
      />
      <NumberField
        label="Sheet row"
        whole
        value={row}
        range={SHEET_RANGE}
        onChange={(value) => set(blockAt(kind, column, value))}
      />
      <ChoiceField
        label="Block"
        value={kind}
        options={['solid', 'harmful', 'open']}
        onChange={(value) => set(blockAt(value, column, row))}
      />
    </>
  );
}

/** A sign's words, a platform's travel, or which cell of the map's own sheet a block shows. */
export function TilePanel({
  area,
  symbol,
  change,
  pickTile,
  editor,
}: PanelProps<Settings>): ReactElement | null {
  const { legend, own } = area.settings;
  const variable = legend[symbol];
  const tile = variable ?? FIXED[symbol];
  if (!tile || !(variable || (own.tileset && 'sheet' in tile))) return null;
  const name = 'sheet' in tile ? 'block' : tile.kind;
  const another = (): void => {
    change({ legend: withTile(legend, tile) });
    editor.document.commit();
    pickTile(freeSymbol(legend));
  };
  return (
    <Fields title={capitalised(name)} document={editor.document}>
      {variable && (
        <TileFields
          tile={variable}
          set={(changed) => change({ legend: { ...legend, [symbol]: changed } })}
        />
      )}
      <Hint>
        {variable
          ? `Every ${name} painted with this tile shares these.`
          : 'Add a block to use any other cell of the sheet.'}
      </Hint>
      <Row>
        <CommandButton
          command={{ label: `A different ${name}`, run: another }}
          icon="add"
          look="labelled"
        />
      </Row>
    </Fields>
  );
}
