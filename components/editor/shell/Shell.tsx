import Link from 'next/link';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { accentOf } from '@/components/ui/accent';
import { DropSign, useFileDrop } from '@/components/ui/FileDrop';
import { KeepingNote } from '@/components/ui/KeepingNote';
import { ROUTES } from '@/lib/api/routes';
import { download } from '@/lib/browser/files';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import type { Editor } from '@/lib/editor/editor';
import { droppedFiles } from '@/lib/editor/import/picked-files';
import { CommandButton } from './CommandButton';
import { useShortcuts, type Command } from './commands';
import type { EditedGame } from './edited-game';
import { HelpDialog, type Tip } from './HelpDialog';
import { Icon } from './Icon';
import { OpenDialog } from './OpenDialog';
import { Problems } from './Problems';
import { PublishDialog } from './PublishDialog';
import { ShareDialog } from './ShareDialog';
import styles from './Shell.module.css';
import { SolveDialog } from './SolveDialog';
import { SurpriseDialog } from './SurpriseDialog';
import { TestPlay } from './TestPlay';
import { Toast } from './Toast';

interface Props<Doc, Selection> {
  readonly edited: EditedGame;
  readonly editor: Editor<Doc, Selection>;
  /** The game's own commands, which get keys and help beside the shell's. */
  readonly commands: readonly Command[];
  /** Help for what no command covers, such as dragging. */
  readonly tips: readonly Tip[];
  /** Whether a gesture is under way. */
  readonly busy: boolean;
  readonly tools: ReactNode;
  readonly panel: ReactNode;
  /** The surface. */
  readonly children: ReactNode;
  /** Shows where a problem is. */
  readonly onReveal: (where: Selection) => void;
  /** Takes each image that is dropped without a level. */
  readonly onDrop?: (file: File, event: DragEvent) => void;
}

/** Keeps the draft, and opens the level that the address names. */
function useStorage<Doc, Selection>(editor: Editor<Doc, Selection>): void {
  useEffect(() => editor.keepDraft(), [editor]);
  const fragment = useFragment();
  useEffect(() => {
    const { my, level = 1, copy, new: isNew } = Object.fromEntries(new URLSearchParams(fragment));
    if (!my && !copy && isNew === undefined) return;
    // From here on the draft is the newer of the two, so a reload must not open this again.
    history.replaceState(null, '', location.pathname);
    editor.attempt('The level was not opened', () => {
      if (my) return editor.openSaved(my, Number(level) - 1);
      return copy ? editor.openHosted(copy) : editor.startNew();
    });
  }, [editor, fragment]);
}

/** Applies what has been typed in a field, before a command or a gesture can act without it. */
function leaveField(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLInputElement) activeElement.blur();
}

const DIALOGS = {
  open: OpenDialog,
  share: ShareDialog,
  publish: PublishDialog,
  solve: SolveDialog,
  surprise: SurpriseDialog,
};

/** What every game's editor has: files, undo, the draft, problems, test play, sharing and help. */
export function Shell<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { edited, editor, busy, onDrop } = props;
  const { document, adapter } = editor;
  const { about } = edited.game;
  const name = useStore(document.store, ({ shown }) => adapter.nameOf(shown.doc));
  const { pastStates, futureStates } = useStore(document.store.temporal);
  const pending = useStore(document.store, ({ shown, mark }) => shown.doc !== mark.doc);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | 'help' | null>(null);
  const { session: playtest, proof } = useStore(editor.playtest.store);
  useStorage(editor);

  const own = {
    open: { label: 'Open', keys: ['Ctrl+O'], run: () => setDialog('open') },
    save: {
      label: 'Save',
      keys: ['Ctrl+S'],
      run() {
        leaveField();
        editor.attempt('The level stays a draft', () => editor.save());
      },
    },
    export: {
      label: 'Export',
      keys: ['Ctrl+E'],
      run: () =>
        editor.attempt('The level was not exported', async () => download(await editor.toFile())),
    },
    undo: {
      label: 'Undo',
      keys: ['Ctrl+Z'],
      repeats: true,
      disabled: pastStates.length === 0 && !pending,
      run: () => document.undo(),
    },
    redo: {
      label: 'Redo',
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      repeats: true,
      disabled: futureStates.length === 0,
      run: () => document.redo(),
    },
    surprise: { label: 'Surprise me', run: () => setDialog('surprise') },
    share: { label: 'Share', run: () => setDialog('share') },
    publish: {
      label: 'Publish',
      run() {
        editor.playtest.end();
        setDialog('publish');
      },
    },
    solve: { label: 'Can it be won?', keys: ['W'], run: () => setDialog('solve') },
    test: { label: 'Test play', keys: ['T'], run: () => editor.testPlay('level') },
    help: { label: 'Help', keys: ['?'], run: () => setDialog('help') },
  } satisfies Record<string, Command>;
  const back: Command = { label: 'Back to editor', keys: ['T'], run: () => editor.playtest.end() };
  const commands: Command[] = [...Object.values(own), ...props.commands];
  useShortcuts(
    playtest
      ? [back]
      : commands.map((each) => (busy && !each.interrupts ? { ...each, disabled: true } : each)),
  );

  const hovering = useFileDrop((transfer, event) => {
    setDialog(null);
    editor.playtest.end();
    const files = [...transfer.files];
    if (onDrop && files.every(({ type }) => type.startsWith('image/'))) {
      for (const file of files) onDrop(file, event);
      return;
    }
    const picked = droppedFiles(transfer);
    editor.attempt('Nothing was opened', async () => editor.openFiles(await picked));
  });
  const close = (): void => setDialog(null);
  const OpenedDialog = dialog && dialog !== 'help' && DIALOGS[dialog];

  return (
    <div className={styles.page} style={accentOf(about)}>
      <div className={styles.shell} role={playtest ? undefined : 'main'} inert={playtest !== null}>
        <header className={styles.bar}>
          <Link href={ROUTES.levels(about.id)} aria-label={`${about.title} levels`}>
            <Icon name="back" />
            <span>{about.title}</span>
          </Link>
          <h1>{name}</h1>
          <CommandButton command={own.undo} icon="undo" />
          <CommandButton command={own.redo} icon="redo" />
          <hr />
          <CommandButton command={own.open} icon="open" look="labelled" />
          <CommandButton command={own.save} icon="save" look="labelled" />
          <CommandButton command={own.export} icon="export" look="labelled" />
          <CommandButton command={own.share} icon="share" look="labelled" />
          <CommandButton command={own.publish} icon={proof ? 'good' : 'publish'} look="labelled" />
          <hr />
          <CommandButton command={own.help} icon="help" />
          <CommandButton command={own.solve} icon="route" look="labelled" />
          <CommandButton command={own.test} icon="play" look="primary" />
        </header>
        <div className={styles.tools}>{props.tools}</div>
        <div className={styles.stage} onPointerDownCapture={leaveField}>
          {props.children}
          <Problems editor={editor} onReveal={props.onReveal} />
          <Toast editor={editor} />
        </div>
        <aside className={styles.panel} aria-label="Properties">
          <div className={styles.surprise}>
            <CommandButton command={own.surprise} icon="dice" look="labelled" />
          </div>
          {props.panel}
          <KeepingNote advice="Export the ones that matter." />
        </aside>
      </div>
      {hovering && <DropSign />}
      {OpenedDialog && <OpenedDialog {...{ edited, editor }} onClose={close} />}
      {dialog === 'help' && <HelpDialog commands={commands} tips={props.tips} onClose={close} />}
      {playtest && (
        <TestPlay
          session={playtest}
          view={edited.view}
          back={back}
          publish={proof && own.publish}
          onStopDemo={own.test.run}
        />
      )}
    </div>
  );
}
