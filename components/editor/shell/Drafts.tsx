import { useRef, useState, type ReactElement } from 'react';
import { KeepingNote } from '@/components/ui/KeepingNote';
import { useOnScreen } from '@/components/ui/use-on-screen';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { DELETED_DAYS } from '@/lib/editor/drafts';
import type { LibraryEntry } from '@/lib/editor/library';
import type { Box } from '@/lib/engine/collision';
import { readCourse } from '@/lib/engine/course';
import { messageOf } from '@/lib/engine/refusal';
import { CommandButton } from './CommandButton';
import type { DialogProps } from './Dialog';
import styles from './Dialog.module.css';

/** The shapes of a draft that its game cannot draw yet. */
function Sketch({ boxes }: { boxes: readonly Box[] }): ReactElement {
  const least = (of: (box: Box) => number): number =>
    boxes.reduce((best, box) => Math.min(best, of(box)), Infinity);
  const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
  const size = [
    -least(({ x, width }) => -x - width) - left,
    -least(({ y, height }) => -y - height) - top,
  ];
  const path = boxes
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('');
  return (
    <svg
      className={styles.sketch}
      viewBox={boxes.length > 0 ? [left, top, ...size].join(' ') : undefined}
      aria-hidden
    >
      <path d={path} />
    </svg>
  );
}

interface CardProps<Doc, Selection> extends DialogProps<Doc, Selection> {
  readonly entry: LibraryEntry<Doc>;
  /** Does something to the library, and then lists it again. */
  readonly act: (action: () => Promise<void>) => void;
}

function DraftCard<Doc, Selection>({
  edited,
  editor,
  entry,
  act,
  onClose,
}: CardProps<Doc, Selection>): ReactElement {
  const { adapter, library } = editor;
  const root = useRef<HTMLLIElement>(null);
  const seen = useOnScreen(root).ever;
  const [isRenaming, setRenaming] = useState(false);
  const name = adapter.nameOf(entry.doc);
  const { value: course, error } = useLoaded(
    `${seen}`,
    async () => seen && readCourse(edited.game, await adapter.write(entry.doc)),
  );

  function open(): void {
    onClose();
    if (!entry.isOpen) library.open(entry);
  }
  function rename(typed: string): void {
    setRenaming(false);
    if (typed.trim() && typed !== name) act(() => library.rename(entry, typed.trim()));
  }
  return (
    <li ref={root} className={styles.draft} aria-current={entry.isOpen || undefined}>
      <button type="button" onClick={open}>
        <div>
          {course && edited.view.thumbnail(course)}
          {error && <Sketch boxes={adapter.sketch(entry.doc)} />}
        </div>
        {!isRenaming && <span>{name}</span>}
      </button>
      {isRenaming && (
        <input
          aria-label="New name"
          autoFocus
          defaultValue={name}
          onFocus={({ target }) => target.select()}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.value = name;
            event.currentTarget.blur();
          }}
        />
      )}
      {(entry.isOpen || error) && <small>{entry.isOpen ? 'Open now' : 'Unfinished'}</small>}
      <footer>
        <CommandButton
          command={{ label: `Rename ${name}`, run: () => setRenaming(true) }}
          icon="brush"
        />
        <CommandButton
          command={{ label: `Duplicate ${name}`, run: () => act(() => library.duplicate(entry)) }}
          icon="duplicate"
        />
        <CommandButton
          command={{ label: `Delete ${name}`, run: () => act(() => library.delete(entry)) }}
          icon="delete"
        />
      </footer>
    </li>
  );
}

type Listed<Doc> = { entries: LibraryEntry<Doc>[]; unreadable: number };

/** Every level that is being worked on in this browser, and those that were deleted lately. */
export function Drafts<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement | null {
  const { library, adapter } = props.editor;
  const first = useLoaded('drafts', () => library.list());
  const [latest, setLatest] = useState<Listed<Doc>>();
  const [problem, setProblem] = useState<string>();
  function act(action: () => Promise<void>): void {
    setProblem(undefined);
    action()
      .then(() => library.list())
      .then(setLatest, (error: unknown) => setProblem(messageOf(error)));
  }

  const { entries = [], unreadable = 0 } = latest ?? first.value ?? {};
  const drafts = entries.filter(({ deletedAt, isUntouched }) => !deletedAt && !isUntouched);
  const deleted = entries.filter(({ deletedAt }) => deletedAt);
  const fault = problem ?? first.error;
  if (drafts.length + deleted.length + unreadable === 0 && !fault) return null;
  return (
    <section className={styles.drafts} aria-label="Drafts">
      <h3>Your drafts</h3>
      {fault && <p role="alert">That did not work. {fault}.</p>}
      {unreadable > 0 && (
        <p>{unreadable} more cannot be read by this release, and are left as they are.</p>
      )}
      <ul className={styles.choices}>
        {drafts.map((entry) => (
          <DraftCard key={entry.key} {...props} {...{ entry, act }} />
        ))}
      </ul>
      {deleted.length > 0 && (
        <p className={styles.deleted}>
          Deleted, and kept for {DELETED_DAYS} days:
          {deleted.map((entry) => (
            <button key={entry.key} type="button" onClick={() => act(() => library.restore(entry))}>
              Restore <bdi>{adapter.nameOf(entry.doc)}</bdi>
            </button>
          ))}
        </p>
      )}
      <KeepingNote advice="Export the ones that matter." />
    </section>
  );
}
