import type { ReactElement } from 'react';
import type { PanelProps } from '@/components/editor/grid/look';
import { capitalised, Fields, TextField } from '@/components/editor/shell/fields';
import type { Settings } from '@/lib/editor/games/giselda/settings';
import { PEOPLE, SIGNS } from '@/lib/games/giselda/level/legend';

/** The words of the sign or the person that is picked in the palette. */
export function TileFields(props: PanelProps<Settings>): ReactElement | null {
  const { area, symbol, change, editor } = props;
  const { signs } = area.settings;
  const person = PEOPLE[symbol];
  if (!person && !SIGNS.includes(symbol)) return null;
  return (
    <Fields title={person ? capitalised(person) : `Sign ${symbol}`} document={editor.document}>
      <TextField
        label="Words"
        value={signs[symbol] ?? ''}
        placeholder={`What ${person ? 'they say' : 'it says'} in this area`}
        onChange={(words) => change({ signs: { ...signs, [symbol]: words } })}
      />
    </Fields>
  );
}
