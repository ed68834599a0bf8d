import type { ReactElement } from 'react';
import type { PanelProps } from '@/components/editor/grid/look';
import {
  ChoiceField,
  Fields,
  NumberField,
  SwitchField,
  TextField,
  capitalised,
} from '@/components/editor/shell/fields';
import { lookOf } from '@/components/games/giselda/art/looks';
import { pickupName } from '@/components/games/giselda/hud/captions';
import { dungeonAreaOf } from '@/lib/editor/games/giselda/grid';
import type { Settings } from '@/lib/editor/games/giselda/settings';
import { LOOKS } from '@/lib/games/giselda/level/dungeon';
import { PICKUP_KINDS, PICKUPS, STAIRS, type PickupKind } from '@/lib/games/giselda/level/legend';
import { MOST_GEMS } from '@/lib/games/giselda/level/play-notes';

const PRICE_RANGE = [1, MOST_GEMS] as const;

/** A field shows once the area has what it is about, and stays for as long as it has a value. */
export function AreaFields({ area, change, editor }: PanelProps<Settings>): ReactElement {
  const { title, isDark, stairs, switches, prices } = area.settings;
  const symbols = new Set(area.grid.join(''));
  const lying = [...symbols].map((symbol) => PICKUPS[symbol]);
  const wares = PICKUP_KINDS.filter((kind) => kind in prices || lying.includes(kind));
  const others = (kind: PickupKind): Settings['prices'] =>
    Object.fromEntries(Object.entries(prices).filter(([ware]) => ware !== kind));
  return (
    <Fields title="Area" document={editor.document}>
      <TextField
        label="Title"
        value={title}
        placeholder="Shown on entering"
        onChange={(text) => change({ title: text })}
      />
      <ChoiceField
        label="Look"
        value={lookOf(dungeonAreaOf(area))}
        options={LOOKS}
        onChange={(look) => change({ look })}
      />
      <SwitchField label="Dark" value={isDark} onChange={(isOn) => change({ isDark: isOn })} />
      {(symbols.has(STAIRS) || stairs !== '') && (
        <TextField
          label="Stairs lead to"
          value={stairs}
          placeholder="2-1, dungeon 1 or out"
          onChange={(text) => change({ stairs: text })}
        />
      )}
      {(symbols.has('G') || switches.length > 0) && (
        <TextField
          label="Gates also wait for"
          value={switches.join(' ')}
          placeholder="Other areas, such as 2-0 2-2"
          onChange={(text) => change({ switches: text === '' ? [] : text.split(' ') })}
        />
      )}
      {wares.map((kind) => (
        <NumberField
          key={kind}
          label={`${capitalised(pickupName(kind))} price`}
          whole
          value={prices[kind] ?? null}
          range={PRICE_RANGE}
          onChange={(price) => change({ prices: { ...prices, [kind]: price } })}
          onClear={() => change({ prices: others(kind) })}
        />
      ))}
    </Fields>
  );
}
