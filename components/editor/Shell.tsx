import Link from 'next/link';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Host } from '@/components/games/editors';
import { accentOf } from '@/components/site/accent';
import { ROUTES } from '@/lib/browser/routes';
import { useFragment } from '@/lib/browser/use-fragment';
import type { Editor } from '@/lib/editor/editor';
import { CommandButton } from './CommandButton';
import { useShortcuts, type Command } from './commands';
import { download } from '@/lib/browser/files';
import { HelpDialog, type Tip } from './HelpDialog';
import { Icon } from './Icon';
import { OpenDialog } from './OpenDialog';
import { Problems } from './Problems';
import styles from './Shell.module.css';
import { TestPlay } from './TestPlay';
import { Toast } from './Toast';
import { useFileDrop } from './use-file-drop';

interface Props<Doc, Selection> {
  readonly host: Host;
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
  /** Offered each dropped file first. Says whether it took it; if not, it is opened as a level. */
  readonly onDrop?: (file: File, event: DragEvent) => boolean;
}

/** Keeps the draft, and opens the saved level that the address names. */
function useStorage<Doc, Selection>(editor: Editor<Doc, Selection>): void {
  useEffect(() => editor.keepDraft(), [editor]);
  const saved = new URLSearchParams(useFragment()).get('my');
  useEffect(() => {
    if (saved === null) return;
    // From here on the draft is the newer of the two, so a reload must not open this again.
    history.replaceState(null, '', location.pathname);
    editor.attempt('The level was not opened', () => editor.openSaved(saved));
  }, [editor, saved]);
}

/** What every game's editor has: files, undo, the draft, problems, help and test play. */
export function Shell<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { host, editor, busy, onDrop } = props;
  const { document, kit } = editor;
  const { about } = host.game;
  const name = useStore(document.store, ({ shown }) => kit.nameOf(shown.doc));
  const { pastStates, futureStates } = useStore(document.store.temporal);
  const pending = useStore(document.store, ({ shown, mark }) => shown.doc !== mark.doc);
  const [dialog, setDialog] = useState<'open' | 'help' | null>(null);
  const trial = useStore(editor.trial);
  useStorage(editor);

  const own = {
    open: { label: 'Open', keys: ['Ctrl+O'], run: () => setDialog('open') },
    save: {
      label: 'Save',
      keys: ['Ctrl+S'],
      run: () => editor.attempt('The level was not saved', () => editor.save(download)),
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
    test: {
      label: 'Test play',
      keys: ['T'],
      run: () =>
        editor.attempt('The level cannot be played yet', () => editor.startTrial(host.game)),
    },
    help: { label: 'Help', keys: ['?'], run: () => setDialog('help') },
  } satisfies Record<string, Command>;
  const back: Command = { label: 'Back to editor', keys: ['T'], run: () => editor.endTrial() };
  const commands: Command[] = [...Object.values(own), ...props.commands];
  useShortcuts(
    trial
      ? [back]
      : commands.map((each) => (busy && !each.interrupts ? { ...each, disabled: true } : each)),
  );

  const hovering = useFileDrop((files, event) => {
    setDialog(null);
    editor.endTrial();
    const [level] = files.filter((file) => !onDrop?.(file, event));
    if (level) editor.attempt(`${level.name} was not opened`, () => editor.openFile(level));
  });

  return (
    <div className={styles.page} style={accentOf(about)}>
      <div className={styles.shell} role={trial ? undefined : 'main'} inert={trial !== null}>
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
          <CommandButton command={own.help} icon="help" />
          <CommandButton command={own.test} icon="play" look="primary" />
        </header>
        <div className={styles.tools}>{props.tools}</div>
        <div className={styles.stage}>
          {props.children}
          <Problems editor={editor} onReveal={props.onReveal} />
          <Toast editor={editor} />
        </div>
        <aside className={styles.panel} aria-label="Properties">
          {props.panel}
        </aside>
      </div>
      {hovering && <div className={styles.drop}>Drop it here</div>}
      {dialog === 'open' && <OpenDialog {...{ host, editor }} onClose={() => setDialog(null)} />}
      {dialog === 'help' && (
        <HelpDialog commands={commands} tips={props.tips} onClose={() => setDialog(null)} />
      )}
      {trial && <TestPlay session={trial} view={host.view} back={back} />}
    </div>
  );
}
