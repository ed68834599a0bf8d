import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { GridContext } from '@/components/editor/grid/look';
import {
  capitalised,
  ChoiceField,
  Fields,
  Hint,
  NumberField,
  SwitchField,
  TextField,
} from '@/components/editor/shell/fields';
import type { Settings, StageSettings } from '@/lib/editor/games/invaders/grid';
import { changeStage, withRules } from '@/lib/editor/games/invaders/waves';
import { currentArea, levelOf } from '@/lib/editor/grid/pack';
import { SKIES } from '@/lib/games/invaders/format/level';
import { RANGES } from '@/lib/games/invaders/format/lines';
import { WEAPONS } from '@/lib/games/invaders/format/raid';
import { WaveList } from './WaveList';

const RAID_HINT = 'A raid has waves that fly in, a chain and weapons.';

/** The settings of the whole stage, and a raid's list of waves. */
export function StagePanel({ context }: { context: GridContext<Settings> }): ReactElement {
  const { document } = context.editor;
  const { shown } = useStore(document.store);
  const { settings } = currentArea(shown);
  const change = (to: Partial<StageSettings>): void =>
    document.preview(changeStage(document.shown, to));
  const number = (key: keyof typeof RANGES, label: string): ReactElement => (
    <NumberField
      label={label}
      whole
      value={settings[key]}
      range={RANGES[key]}
      onChange={(value) =>
        // The mothership flies in the saucer's lane.
        change({ [key]: value, ...(key === 'mothership' && value > 0 && { saucer: false }) })
      }
    />
  );
  const arcade = (
    <>
      {number('drop', 'Drop, pixels')}
      {number('mothership', 'Mothership hits')}
      <SwitchField
        label="Saucer"
        value={settings.saucer}
        onChange={(saucer) => change({ saucer, ...(saucer && { mothership: 0 }) })}
      />
    </>
  );
  const raid = (
    <>
      {number('dives', 'Dives, %')}
      {WEAPONS.map((weapon) => (
        <SwitchField
          key={weapon}
          label={capitalised(weapon)}
          value={settings.weapons.includes(weapon)}
          onChange={(isOn) => {
            const kept = WEAPONS.filter((each) =>
              each === weapon ? isOn : settings.weapons.includes(each),
            );
            change({ weapons: kept });
          }}
        />
      ))}
    </>
  );
  return (
    <>
      <Fields title="Rules" document={document}>
        {levelOf(shown).areas.length === 1 && (
          <>
            <SwitchField
              label="Raid"
              value={settings.wave !== null}
              onChange={(toRaid) => document.apply((work) => withRules(work, toRaid))}
            />
            <Hint>{RAID_HINT}</Hint>
          </>
        )}
        {number('bunkers', 'Bunkers')}
        {number('bombs', 'Bombs, %')}
        {settings.wave ? raid : arcade}
        <SwitchField
          label="Endless waves"
          value={settings.endless}
          onChange={(endless) => change({ endless })}
        />
        {settings.endless && (
          <Hint>An endless stage is never won, so it can be shared but not published.</Hint>
        )}
        <ChoiceField
          label="Sky"
          value={settings.sky}
          options={SKIES}
          onChange={(sky) => change({ sky })}
        />
        <TextField
          label="Hint"
          value={settings.hint}
          placeholder="Shown as it begins"
          onChange={(hint) => change({ hint })}
        />
      </Fields>
      {settings.wave && <WaveList context={context} />}
    </>
  );
}
