import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { titleOf, UNTITLED_PACK } from '@/lib/editor/grid/adapter';
import { addLevel, levelOf, moveLevel, removeLevel, type GridWork } from '@/lib/editor/grid/pack';
import { LIMITS } from '@/lib/engine/limits';
import { CommandButton } from '../shell/CommandButton';
import type { Command } from '../shell/commands';
import { Fields, Row, TextField } from '../shell/fields';
import styles from './grid.module.css';
import type { GridContext } from './look';

/** The pack's levels, in the order that its campaign plays them. */
export function PackPanel<S>({
  context: { editor, game },
}: {
  context: GridContext<S>;
}): ReactElement {
  const { document } = editor;
  const { doc, selection } = useStore(document.store, ({ shown }) => shown);
  const { levels } = doc;
  const isFull = levels.length >= LIMITS.levelsPerFile;
  const step = (
    label: string,
    disabled: boolean,
    change: (work: GridWork<S>) => GridWork<S>,
  ): Command => ({
    label,
    disabled,
    run: () => document.apply(change),
  });
  const add = step('Add a level', isFull, (work) =>
    addLevel(work, { ...game.starter, name: `Level ${levels.length + 1}` }),
  );

  if (levels.length === 1) {
    return (
      <div className={styles.lone}>
        <Row>
          <CommandButton
            command={{ ...add, label: 'Add a level, for a pack' }}
            icon="add"
            look="labelled"
          />
        </Row>
      </div>
    );
  }
  const copy = (work: GridWork<S>): GridWork<S> =>
    addLevel(work, { ...levelOf(work), name: `${titleOf(levelOf(work))} copy` });
  return (
    <Fields title="Pack" document={document}>
      <TextField
        label="Pack name"
        value={doc.name}
        placeholder={UNTITLED_PACK}
        onChange={(name) => document.preview({ selection, doc: { ...doc, name } })}
      />
      <ol className={styles.levels} aria-label="Levels">
        {levels.map((level, place) => (
          <li key={place}>
            <CommandButton
              look="labelled"
              command={{
                label: `${place + 1}. ${titleOf(level)}`,
                pressed: place === selection.level,
                run: () => document.select({ level: place, area: 0 }),
              }}
            />
          </li>
        ))}
      </ol>
      <Row>
        <CommandButton command={add} icon="add" />
        <CommandButton command={step('Duplicate the level', isFull, copy)} icon="duplicate" />
        <CommandButton
          command={step('Move the level earlier', selection.level === 0, (work) =>
            moveLevel(work, -1),
          )}
          icon="up"
        />
        <CommandButton
          command={step('Move the level later', selection.level === levels.length - 1, (work) =>
            moveLevel(work, 1),
          )}
          icon="down"
        />
        <CommandButton command={step('Remove the level', false, removeLevel)} icon="delete" />
      </Row>
      <Row>
        <CommandButton
          command={{ label: 'Play the pack', run: () => editor.testPlay('all') }}
          icon="play"
          look="labelled"
        />
      </Row>
    </Fields>
  );
}
