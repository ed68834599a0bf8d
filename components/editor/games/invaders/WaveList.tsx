import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { GridContext } from '@/components/editor/grid/look';
import { CommandButton } from '@/components/editor/shell/CommandButton';
import type { Command } from '@/components/editor/shell/commands';
import styles from '@/components/editor/shell/controls.module.css';
import { Fields, Row } from '@/components/editor/shell/fields';
import type { Settings } from '@/lib/editor/games/invaders/grid';
import { newWave, withWaves } from '@/lib/editor/games/invaders/waves';
import { currentArea, levelOf, type GridArea } from '@/lib/editor/grid/pack';
import { RAID_LIMITS } from '@/lib/games/invaders/format/raid';

const nameOf = ({ settings: { wave } }: GridArea<Settings>, place: number): string =>
  `Wave ${place + 1}: ${[wave?.event, wave?.path, wave?.reform].filter(Boolean).join(', ')}`;

/** A raid's waves, in the order that they come. */
export function WaveList({ context }: { context: GridContext<Settings> }): ReactElement {
  const { document } = context.editor;
  const { shown } = useStore(document.store);
  const [{ areas }, wave, at] = [levelOf(shown), currentArea(shown), shown.selection.area];
  const step = (label: string, list: typeof areas, place: number): Command => ({
    label,
    disabled: list.length > RAID_LIMITS.waves || !list[place],
    run: () => document.apply((work) => withWaves(work, list, place)),
  });
  const others = areas.toSpliced(at, 1);
  const commands = {
    add: step('Add a wave', areas.toSpliced(at + 1, 0, newWave(wave.settings)), at + 1),
    duplicate: step('Duplicate the wave', areas.toSpliced(at, 0, wave), at + 1),
    up: step('Move the wave earlier', others.toSpliced(at - 1, 0, wave), at - 1),
    down: step('Move the wave later', others.toSpliced(at + 1, 0, wave), at + 1),
    delete: step('Remove the wave', others, Math.max(0, at - 1)),
  };
  return (
    <Fields title="Waves" document={document}>
      <ol className={styles.levels} aria-label="Waves">
        {areas.map((each, place) => (
          <li key={place}>
            <CommandButton
              look="labelled"
              command={{ ...step(nameOf(each, place), areas, place), pressed: place === at }}
            />
          </li>
        ))}
      </ol>
      <Row>
        {(['add', 'duplicate', 'up', 'down', 'delete'] as const).map((icon) => (
          <CommandButton key={icon} command={commands[icon]} icon={icon} />
        ))}
      </Row>
    </Fields>
  );
}
