import Link from 'next/link';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { accentOf } from '@/components/ui/accent';
import { DropSign, useFileDrop } from '@/components/ui/FileDrop';
import { KeepingNote } from '@/components/ui/KeepingNote';
import { ROUTES } from '@/lib/api/routes';
import { download } from '@/lib/browser/files';
import { toDocument, type Point } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { droppedFiles } from '@/lib/editor/import/picked-files';
import { PublishDialog } from './publish/PublishDialog';
import { CommandButton } from './CommandButton';
import { useShortcuts, type Command } from './commands';
import { DeathMap, type Moment } from './DeathMap';
import type { EditedGame } from './edited-game';
import { FeedbackPanel, useFeedback } from './FeedbackPanel';
import { HelpDialog, type Tip } from './HelpDialog';
import { Icon } from './Icon';
import type { LevelSpace } from './level-space';
import markings from './markings.module.css';
import { OpenDialog } from './OpenDialog';
import { Problems } from './Problems';
import { ShareDialog } from './ShareDialog';
import styles from './Shell.module.css';
import { SolveDialog } from './SolveDialog';
import { SurpriseDialog } from './SurpriseDialog';
import { TestPlay } from './TestPlay';
import { Toast } from './Toast';
import { TrailLine } from './TrailLine';
import { useStorage } from './use-storage';

const WatchAttempt = lazy(() => import('./WatchAttempt'));

interface Props<Doc, Selection> {
  readonly edited: EditedGame;
  readonly editor: Editor<Doc, Selection>;
  readonly space: LevelSpace<Doc>;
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
  const { edited, editor, space, busy, onDrop } = props;
  const { document, adapter } = editor;
  const { about } = edited.game;
  const name = useStore(document.store, ({ shown }) => adapter.nameOf(shown.doc));
  const { pastStates, futureStates } = useStore(document.store.temporal);
  const pending = useStore(document.store, ({ shown, mark }) => shown.doc !== mark.doc);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | 'help' | null>(null);
  const { test, trail } = useStore(editor.playtest.store);
  const [isPicking, setPicking] = useState(false);
  const shown = useFeedback(editor);
  const [watched, setWatched] = useState<Moment | null>(null);
  const isCovered = test !== null || watched !== null;
  useStorage(editor);

  function testFrom(point: Point | undefined): void {
    setPicking(!point && !isPicking);
    if (point) editor.testFrom(() => space.startingAt(point));
  }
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
    testHere: {
      label: 'Test from here',
      keys: ['Shift+T'],
      pressed: isPicking || undefined,
      run: () => testFrom(space.cursor()),
    },
    help: { label: 'Help', keys: ['?'], run: () => setDialog('help') },
  } satisfies Record<string, Command>;
  const back: Command = {
    label: 'Back to editor',
    keys: ['T', 'Shift+T'],
    run() {
      editor.playtest.end();
      setWatched(null);
    },
  };
  const stopPicking: Command = { label: 'Cancel', keys: ['Escape'], run: () => setPicking(false) };
  const commands: Command[] = [...Object.values(own), ...props.commands];
  useShortcuts(
    isCovered
      ? [back]
      : isPicking
        ? [stopPicking, own.testHere]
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
      <div className={styles.shell} role={isCovered ? undefined : 'main'} inert={isCovered}>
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
          <CommandButton command={own.publish} icon="publish" look="labelled" />
          <hr />
          <CommandButton command={own.help} icon="help" />
          <CommandButton command={own.solve} icon="route" look="labelled" />
          <CommandButton command={own.test} icon="play" look="primary" />
        </header>
        <div className={styles.tools}>{props.tools}</div>
        <div className={styles.stage} onPointerDownCapture={leaveField}>
          {props.children}
          {trail && <TrailLine {...{ editor, space, trail }} />}
          {shown.feedback && shown.showsDeaths && (
            <DeathMap {...{ editor, space }} sample={shown.feedback.sample} onWatch={setWatched} />
          )}
          {isPicking && (
            <button
              type="button"
              className={markings.picker}
              onClick={({ nativeEvent: { offsetX: x, offsetY: y } }) =>
                testFrom(toDocument(space.camera.view, { x, y }))
              }
            >
              <span>Pick where to start</span>
            </button>
          )}
          <Problems editor={editor} onReveal={props.onReveal} />
          <Toast editor={editor} />
        </div>
        <aside className={styles.panel} aria-label="Properties">
          <div className={styles.extras}>
            <CommandButton command={own.surprise} icon="dice" look="labelled" />
            <CommandButton
              command={{ ...own.testHere, run: () => testFrom(undefined) }}
              icon="flag"
              look="labelled"
            />
          </div>
          <FeedbackPanel {...{ editor, space }} {...shown} />
          {props.panel}
          <KeepingNote advice="Export the ones that matter." />
        </aside>
      </div>
      {hovering && <DropSign />}
      {OpenedDialog && <OpenedDialog {...{ edited, editor }} onClose={close} />}
      {dialog === 'help' && <HelpDialog commands={commands} tips={props.tips} onClose={close} />}
      {test && (
        <TestPlay
          session={test.session}
          isPartial={test.isPartial}
          view={edited.view}
          back={back}
          publish={own.publish}
          onStopDemo={own.test.run}
        />
      )}
      <Suspense>
        {watched && shown.feedback && (
          <WatchAttempt {...watched} level={shown.feedback.level} onBack={back.run} />
        )}
      </Suspense>
    </div>
  );
}
