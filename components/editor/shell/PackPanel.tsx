import type { ReactElement } from 'react';
import { titleOf, UNTITLED_PACK } from '@/lib/editor/adapter';
import type { Work } from '@/lib/editor/document';
import type { Editor } from '@/lib/editor/editor';
import type { LevelInfo } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { CommandButton } from './CommandButton';
import type { Command } from './commands';
import styles from './controls.module.css';
import { Fields, Row, TextField } from './fields';

interface Props<Doc, Selection, Level> {
  readonly editor: Editor<Doc, Selection>;
  readonly name: string;
  readonly levels: readonly Level[];
  /** The place of the level that is being edited, from 0. */
  readonly current: number;
  readonly starter: Level;
  /** Gives the work with these levels, showing the one at `place`. They may be the same `levels`. */
  readonly arrange: (levels: readonly Level[], place: number) => Work<Doc, Selection>;
  readonly onShow?: () => void;
}

/** The pack's levels, in the order that its campaign plays them. */
export function PackPanel<Doc, Selection, Level extends LevelInfo>(
  props: Props<Doc, Selection, Level>,
): ReactElement | null {
  const { editor, name, levels, current, starter, arrange, onShow } = props;
  const { document, adapter } = editor;
  const level = levels[current];
  if (!level) return null;

  const step = (label: string, list: readonly Level[], place: number): Command => ({
    label,
    disabled: list.length > LIMITS.levelsPerFile || !list[place],
    run() {
      document.apply(() => arrange(list, place));
      onShow?.();
    },
  });
  const adding = (label: string, added: Level): Command =>
    step(label, levels.toSpliced(current + 1, 0, added), current + 1);
  const others = levels.toSpliced(current, 1);
  const moving = (label: string, to: number): Command =>
    step(label, others.toSpliced(to, 0, level), to);
  const add = adding('Add a level', { ...starter, name: `Level ${levels.length + 1}` });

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
  const rename = (to: string): void =>
    document.preview({ ...document.shown, doc: adapter.rename(document.shown.doc, to) });
  return (
    <Fields title="Pack" document={document}>
      <TextField label="Pack name" value={name} placeholder={UNTITLED_PACK} onChange={rename} />
      <ol className={styles.levels} aria-label="Levels">
        {levels.map((each, place) => (
          <li key={place}>
            <CommandButton
              look="labelled"
              command={{
                ...step(`${place + 1}. ${titleOf(each)}`, levels, place),
                pressed: place === current,
              }}
            />
          </li>
        ))}
      </ol>
      <Row>
        <CommandButton command={add} icon="add" />
        <CommandButton
          command={adding('Duplicate the level', { ...level, name: `${titleOf(level)} copy` })}
          icon="duplicate"
        />
        <CommandButton command={moving('Move the level earlier', current - 1)} icon="up" />
        <CommandButton command={moving('Move the level later', current + 1)} icon="down" />
        <CommandButton
          command={step('Remove the level', others, Math.max(0, current - 1))}
          icon="delete"
        />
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
