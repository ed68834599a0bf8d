import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { GridContext } from '@/components/editor/grid/look';
import { Fields, NumberField, SwitchField } from '@/components/editor/shell/fields';
import { changeKit, kitOf, type Settings } from '@/lib/editor/games/giselda/settings';
import { levelOf } from '@/lib/editor/grid/pack';
import { MOST_HEARTS } from '@/lib/games/giselda/level/play-notes';
import { ITEMS } from '@/lib/games/giselda/level/items';

const HEARTS_RANGE = [1, MOST_HEARTS] as const;

/** What the hero starts the dungeon with. */
export function KitFields({ context }: { context: GridContext<Settings> }): ReactElement {
  const { document } = context.editor;
  const kit = useStore(document.store, ({ shown }) => kitOf(levelOf(shown).areas));
  return (
    <Fields title="Starting kit" document={document}>
      <NumberField
        label="Hearts"
        whole
        value={kit.hearts}
        range={HEARTS_RANGE}
        onChange={(hearts) => document.preview(changeKit(document.shown, { hearts }))}
      />
      {ITEMS.map((item) => (
        <SwitchField
          key={item}
          label={`Start with the ${item}`}
          value={kit.items.includes(item)}
          onChange={(isOn) => {
            const items = ITEMS.filter((each) => (each === item ? isOn : kit.items.includes(each)));
            document.apply((work) => changeKit(work, { items }));
          }}
        />
      ))}
    </Fields>
  );
}
