import { useRef, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { useOnScreen } from '@/components/ui/use-on-screen';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { sourceOf } from '@/lib/browser/levels/sources';
import { listMyLevels } from '@/lib/browser/saves/my-levels';
import { chooseFiles } from '@/lib/editor/import/picked-files';
import { readCourse, type LevelText } from '@/lib/engine/course';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';
import { Drafts } from './Drafts';
import type { EditedGame } from './edited-game';

interface ChoiceProps {
  readonly edited: EditedGame;
  /** What to call it until it is read. */
  readonly name: string;
  readonly load: () => Promise<LevelText>;
  readonly onPick: () => void;
}

function Choice({ edited, name, load, onPick }: ChoiceProps): ReactElement {
  const root = useRef<HTMLButtonElement>(null);
  const seen = useOnScreen(root).ever;
  const { value: course } = useLoaded(`${name} ${seen}`, async () =>
    seen ? readCourse(edited.game, (await load()).files) : null,
  );
  return (
    <button ref={root} type="button" onClick={onPick}>
      <div>{course && edited.view.thumbnail(course)}</div>
      <span>{course?.name ?? name}</span>
    </button>
  );
}

/** Every place that a level can come from. */
export function OpenDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  const { edited, editor, onClose } = props;
  const game = edited.game.about.id;
  const { value: mine = [] } = useLoaded(game, () => listMyLevels(edited.game));
  const open = (action: () => unknown): void => {
    onClose();
    editor.attempt('Nothing was opened', action);
  };
  const browse = (what: 'files' | 'folder'): void =>
    chooseFiles(what, (picked) => open(() => editor.openFiles(picked)));

  return (
    <Dialog title="Open a level" onClose={onClose}>
      <div className={styles.sources}>
        <Button primary onClick={() => browse('files')}>
          Choose a file
        </Button>
        <Button onClick={() => browse('folder')}>Choose a folder</Button>
        <Button onClick={() => open(() => editor.startNew())}>New level</Button>
        <p>Or drop files anywhere on the editor.</p>
      </div>
      <Drafts {...props} />
      {mine.length > 0 && (
        <section className={styles.choices} aria-label="My levels">
          <h3>My levels</h3>
          {mine.map(({ id, name, files }) => (
            <Choice
              key={id}
              {...{ edited, name }}
              load={async () => ({ files })}
              onPick={() => open(() => editor.openSaved(id))}
            />
          ))}
        </section>
      )}
      <section className={styles.choices} aria-label="Shipped levels">
        <h3>Start from a shipped level</h3>
        {edited.catalogue.levels.map((level) => {
          const { id, name } = level;
          const load = (): Promise<LevelText> =>
            sourceOf(level.id).text({ ...edited, id: level.id });
          const copy = async (): Promise<void> => editor.open(name, await load(), { remixOf: id });
          return <Choice key={id} {...{ edited, name, load }} onPick={() => open(copy)} />;
        })}
      </section>
    </Dialog>
  );
}
