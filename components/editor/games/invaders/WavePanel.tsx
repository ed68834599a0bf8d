import type { ReactElement } from 'react';
import type { PanelProps } from '@/components/editor/grid/look';
import { ChoiceField, Fields, Hint } from '@/components/editor/shell/fields';
import type { Settings, WaveSettings } from '@/lib/editor/games/invaders/grid';
import { EVENTS, PATHS, REFORMS } from '@/lib/games/invaders/format/raid';

/** The settings of the wave that is shown. A stage with a formation has none. */
export function WavePanel({ area, change, editor }: PanelProps<Settings>): ReactElement | null {
  const { wave } = area.settings;
  if (!wave) return null;
  const set = (to: Partial<WaveSettings>): void => change({ wave: { ...wave, ...to } });
  return (
    <Fields title="This wave" document={editor.document}>
      <ChoiceField
        label="Path"
        value={wave.path}
        options={PATHS}
        onChange={(path) => set({ path })}
      />
      <ChoiceField
        label="Re-forms"
        value={wave.reform ?? 'never'}
        options={['never', ...REFORMS]}
        onChange={(reform) => set({ reform: reform === 'never' ? null : reform })}
      />
      <ChoiceField
        label="Bonus or boss"
        value={wave.event ?? 'neither'}
        options={['neither', ...EVENTS]}
        onChange={(event) => set({ event: event === 'neither' ? null : event })}
      />
      <Hint>
        Each row is a squad. The dots show its path, which every other row flies mirrored.
      </Hint>
    </Fields>
  );
}
