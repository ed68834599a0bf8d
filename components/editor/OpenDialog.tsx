import type { ReactElement } from 'react';
import type { Host } from '@/components/games/editors';
import { Button } from '@/components/site/Button';
import { fetchLevelFile } from '@/lib/browser/api';
import { openMyLevel } from '@/lib/browser/open-level';
import { listMyLevels } from '@/lib/browser/saves/my-levels';
import { useLoaded } from '@/lib/browser/use-loaded';
import type { Editor } from '@/lib/editor/editor';
import { CAMPAIGN_ID } from '@/lib/engine/catalogue';
import { Dialog } from './Dialog';
import styles from './Dialog.module.css';
import { pickFile } from '@/lib/browser/files';

interface ChoiceProps {
  readonly host: Host;
  readonly fileName: string;
  /** What to call it until it is read. */
  readonly name: string;
  readonly load: () => Promise<string>;
  readonly onPick: () => void;
}

function Choice({ host, fileName, name, load, onPick }: ChoiceProps): ReactElement {
  const { value: level } = useLoaded(fileName, async () =>
    openMyLevel(host.game, { fileName, text: await load() }),
  );
  return (
    <button type="button" onClick={onPick}>
      <div>{level && host.view.thumbnail(level.course)}</div>
      <span>{level?.listing.name ?? name}</span>
    </button>
  );
}

interface Props<Doc, Selection> {
  readonly host: Host;
  readonly editor: Editor<Doc, Selection>;
  readonly onClose: () => void;
}

/** Every place that a level can come from. */
export function OpenDialog<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { host, editor, onClose } = props;
  const { value: mine = [] } = useLoaded(editor.game, () => listMyLevels(editor.game));
  const shipped = host.catalogue.levels.filter(({ id }) => id !== CAMPAIGN_ID);
  const open = (name: string, action: () => unknown): void => {
    onClose();
    editor.attempt(`${name} was not opened`, action);
  };
  const browse = (): void => pickFile('', (file) => open(file.name, () => editor.openFile(file)));

  return (
    <Dialog title="Open a level" onClose={onClose}>
      <div className={styles.sources}>
        <Button primary onClick={browse}>
          Choose a file
        </Button>
        <Button onClick={() => open('A new level', () => editor.startAfresh())}>New level</Button>
        <p>Or drop a file anywhere on the editor.</p>
      </div>
      {mine.length > 0 && (
        <section className={styles.shelf} aria-label="My levels">
          <h3>My levels</h3>
          {mine.map(({ id, fileName, text }) => (
            <Choice
              key={id}
              {...{ host, fileName }}
              name={fileName}
              load={async () => text}
              onPick={() => open(fileName, () => editor.openSaved(id))}
            />
          ))}
        </section>
      )}
      <section className={styles.shelf} aria-label="Shipped levels">
        <h3>Start from a shipped level</h3>
        {shipped.map(({ id, name, files: [fileName] }) => {
          const load = (): Promise<string> => fetchLevelFile(host.game, fileName);
          const copy = async (): Promise<void> =>
            editor.open({ name: fileName, text: await load() });
          return (
            <Choice key={id} {...{ host, fileName, name, load }} onPick={() => open(name, copy)} />
          );
        })}
      </section>
    </Dialog>
  );
}
