import { temporal, type TemporalState } from 'zundo';
import { createStore, type StoreApi } from 'zustand/vanilla';

const MOST_STEPS = 200;

/** What an operation takes and gives. Undo restores both parts, but selecting alone is no step. */
export interface Work<Doc, Selection> {
  readonly doc: Doc;
  readonly selection: Selection;
}

export interface DocumentState<Doc, Selection> {
  /** Tells apart the documents that have been open. Undo can go back from one to another. */
  readonly id: string;
  /** The work as of the last finished gesture: the history mark. */
  readonly mark: Work<Doc, Selection>;
  /** The work on screen, which runs ahead of the mark during a gesture. */
  readonly shown: Work<Doc, Selection>;
}

/** What Undo and Redo would go to, each with the nearest last. */
export interface Steps<Doc, Selection> {
  readonly past: readonly Work<Doc, Selection>[];
  readonly future: readonly Work<Doc, Selection>[];
}

type Undoable<State> = StoreApi<State> & { readonly temporal: StoreApi<TemporalState<State>> };

/** An immutable document with its history. A gesture previews freely, then commits or cancels. */
export class EditorDocument<Doc, Selection> {
  readonly store: Undoable<DocumentState<Doc, Selection>>;

  constructor(id: string, work: Work<Doc, Selection>) {
    this.store = createStore<DocumentState<Doc, Selection>>()(
      temporal(() => ({ id, mark: work, shown: work }), {
        limit: MOST_STEPS,
        partialize: (state) => ({ ...state, shown: state.mark }),
        equality: (before, after) => before.id === after.id && before.mark.doc === after.mark.doc,
      }),
    );
  }

  get mark(): Work<Doc, Selection> {
    return this.store.getState().mark;
  }

  get shown(): Work<Doc, Selection> {
    return this.store.getState().shown;
  }

  /** The steps round the work on screen, as far as they stay within this document. */
  get steps(): Steps<Doc, Selection> {
    const { id, mark, shown } = this.store.getState();
    const { pastStates, futureStates } = this.store.temporal.getState();
    const within = (states: typeof pastStates): Work<Doc, Selection>[] =>
      states
        .slice(states.findLastIndex((state) => state.id !== id) + 1)
        .flatMap((state) => state.mark ?? []);
    return shown.doc === mark.doc
      ? { past: within(pastStates), future: within(futureStates) }
      : { past: [...within(pastStates), mark], future: [] };
  }

  set steps({ past, future }: Steps<Doc, Selection>) {
    const { id } = this.store.getState();
    const stateOf = (mark: Work<Doc, Selection>): DocumentState<Doc, Selection> => ({
      id,
      mark,
      shown: mark,
    });
    this.store.temporal.setState({
      pastStates: past.map(stateOf),
      futureStates: future.map(stateOf),
    });
  }

  preview(shown: Work<Doc, Selection>): void {
    this.store.setState({ shown });
  }

  /** Makes all that was previewed since the mark one step. */
  commit(): void {
    this.store.setState({ mark: this.shown });
  }

  cancel(): void {
    this.preview(this.mark);
  }

  /** A change that is a whole step by itself. */
  apply(change: (work: Work<Doc, Selection>) => Work<Doc, Selection>): void {
    this.commit();
    this.preview(change(this.shown));
    this.commit();
  }

  select(selection: Selection): void {
    this.apply(({ doc }) => ({ doc, selection }));
  }

  /** Puts another document in this one's place, as a step that can be undone. */
  replace(id: string, work: Work<Doc, Selection>): void {
    this.commit();
    this.store.setState({ id, mark: work, shown: work });
  }

  undo(): void {
    this.commit();
    this.store.temporal.getState().undo();
  }

  redo(): void {
    this.commit();
    this.store.temporal.getState().redo();
  }
}
