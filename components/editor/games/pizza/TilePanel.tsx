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
import { FEATURES, type Parameter } from '@/lib/games/pizza/level/features';
import { blockAt } from '@/lib/games/pizza/format/legend';
import type { Tile } from '@/lib/games/pizza/level/map';

const SHEET_RANGE = [0, 999] as const;

interface ParameterProps {
  readonly parameter: Parameter;
  readonly value: number;
  readonly set: (value: number) => void;
}

function ParameterField({ parameter, value, set }: ParameterProps): ReactElement {
  const { label, range, isWay } = parameter;
  if (!isWay) return <NumberField whole {...{ label, value, range }} onChange={set} />;
  return (
    <ChoiceField
      label={label}
      value={value < 0 ? 'left' : 'right'}
      options={['left', 'right']}
      onChange={(way) => set(way === 'left' ? -1 : 1)}
    />
  );
}

function TileFields({ tile, set }: { tile: Tile; set: (tile: Tile) => void }): ReactElement {
  if ('text' in tile)
    return (
      <TextField label="Words" value={tile.text} onChange={(text) => set({ ...tile, text })} />
    );
  if ('numbers' in tile) {
    const parameters: readonly Parameter[] = FEATURES[tile.kind];
    return (
      <>
        {parameters.map((parameter, place) => (
          <ParameterField
            key={parameter.label}
            parameter={parameter}
            value={tile.numbers[place] ?? parameter.usual}
            set={(number) => set({ ...tile, numbers: tile.numbers.with(place, number) })}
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
