import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { PublishedLevel } from '@/lib/api/community';
import { randomId } from '@/lib/browser/saves/random-id';
import { Slot } from '@/lib/browser/saves/slot';
import { shaped } from '@/lib/engine/shape';
import type { DocumentAdapter } from './adapter';
import type { EditorDocument, Work } from './document';
import { listDrafts, storeDraft, type Draft, type DraftRecord } from './drafts';
import { storedSteps, storeSteps } from './history';
import { withPublication, type Origin } from './origin';

export interface LibraryEntry<Doc> extends Draft {
  readonly doc: Doc;
  /** Whether it is the one that the editor shows. */
  readonly isOpen: boolean;
}

/** What is known of the draft behind one of the documents that this editor has had open. */
interface Tracking<Doc> {
  /** The key of its latest version, and of any earlier ones that a failed write left behind. */
  keys: string[];
  /** The document as it was opened, while that is all that there is to it. */
  untouched?: Doc;
  saved?: { readonly id: string; readonly name: string; readonly doc?: Doc };
  origin?: Origin;
}

/** One game's drafts. It stores the editor's document as it changes, and opens others beside it. */
export class Library<Doc, Selection> {
  /** By the document's id. Undo can bring back any document that was open before. */
  private readonly tracked = new Map<string, Tracking<Doc>>();
  /** Of the document that is open. */
  readonly origin = createStore<Origin>(() => ({}));
  private readonly openKey: Slot<string | null>;

  constructor(
    private readonly game: string,
    private readonly adapter: DocumentAdapter<Doc, Selection>,
    private readonly document: EditorDocument<Doc, Selection>,
  ) {
    this.openKey = new Slot(`open-draft:${game}`, v.nullable(v.string()), null, { forTab: true });
    this.current.untouched = document.mark.doc;
    document.store.subscribe(({ id }, before) => id !== before.id && this.showOrigin());
  }

  private get current(): Tracking<Doc> {
    const { id } = this.document.store.getState();
    const tracking = this.tracked.get(id) ?? { keys: [] };
    this.tracked.set(id, tracking);
    return tracking;
  }

  /** The drafts that this release can read, and how many others there are. */
  async list(): Promise<{ entries: LibraryEntry<Doc>[]; unreadable: number }> {
    const drafts = await listDrafts(this.game);
    const entries = drafts.flatMap((draft) => {
      const doc = shaped(this.adapter.draftSchema, draft.doc);
      return doc === undefined
        ? []
        : { ...draft, doc, isOpen: this.current.keys.includes(draft.key) };
    });
    return { entries, unreadable: drafts.length - entries.length };
  }

  /** Opens the draft that this tab had open, or else the one that was changed last, with its steps. */
  async openLatest(): Promise<void> {
    const live = (await this.list()).entries.filter(({ deletedAt }) => deletedAt === undefined);
    const draft =
      live.find(({ key }) => key === this.openKey.read()) ??
      live.find(({ isUntouched }) => !isUntouched);
    if (!draft) return;
    const steps = await storedSteps(this.game, draft.key, this.adapter).catch(() => undefined);
    this.open(draft);
    this.document.steps = steps ?? { past: [], future: [] };
  }

  open({ key, doc, isUntouched, saved, origin }: LibraryEntry<Doc>): void {
    const known = [...this.tracked].find(([, { keys }]) => keys.includes(key));
    const untouched = isUntouched ? doc : undefined;
    const tracking = {
      keys: [key],
      untouched,
      origin,
      saved: saved && { ...saved, doc: saved.isCurrent ? doc : undefined },
    };
    this.show({ doc, selection: this.adapter.noSelection }, tracking, known?.[0]);
  }

  /** Opens a level as a new draft, which is listed once it has been changed. */
  openNew(work: Work<Doc, Selection>, origin?: Origin): void {
    this.show(work, { keys: [], untouched: work.doc, origin });
  }

  /** Opens an entry of "My levels". A draft that is still just what was saved is taken up again. */
  async openSaved(id: string, work: Work<Doc, Selection>): Promise<void> {
    const drafts = await listDrafts(this.game).catch(() => []);
    const same = drafts.find(
      ({ saved, deletedAt }) => saved?.id === id && saved.isCurrent && !deletedAt,
    );
    const saved = { id, name: this.adapter.nameOf(work.doc), doc: work.doc };
    this.show(work, {
      keys: same ? [same.key] : [],
      untouched: same && !same.isUntouched ? undefined : work.doc,
      saved,
      origin: drafts.find((draft) => draft.saved?.id === id)?.origin,
    });
  }

  /** Takes up the latest draft that is built on a level's present revision, and says whether there was one. */
  async resume({ id, revision }: PublishedLevel): Promise<boolean> {
    const { entries = [] } = await this.list().catch(() => ({ entries: undefined }));
    const draft = entries.find(
      ({ origin, deletedAt }) =>
        !deletedAt &&
        origin?.published?.some((each) => each.id === id && each.revision === revision),
    );
    if (draft && !draft.isOpen) this.open(draft);
    return draft !== undefined;
  }

  /** The entry of "My levels" that Save replaces. Under another name the level is another level. */
  get savedId(): string | undefined {
    const { saved } = this.current;
    return saved?.name === this.adapter.nameOf(this.document.mark.doc) ? saved.id : undefined;
  }

  noteSaved(id: string, doc: Doc): Promise<void> {
    Object.assign(this.current, {
      untouched: undefined,
      saved: { id, name: this.adapter.nameOf(doc), doc },
    });
    return this.store();
  }

  notePublished(level: PublishedLevel, place: number | null): Promise<void> {
    const tracking = this.current;
    Object.assign(tracking, {
      untouched: undefined,
      origin: withPublication(tracking.origin ?? {}, level, place),
    });
    this.showOrigin();
    return this.store();
  }

  /** Stores the document as it is shown. */
  async store(): Promise<void> {
    const { doc } = this.document.shown;
    const tracking = this.current;
    const { keys, untouched, saved, origin } = tracking;
    const link = saved && { id: saved.id, name: saved.name, isCurrent: saved.doc === doc };
    const { key, written } = storeDraft(
      { ...this.recordOf(doc), isUntouched: untouched === doc, saved: link, origin },
      keys,
    );
    tracking.keys = [...keys, key];
    this.openKey.update(() => key);
    // The step that led here joins the history only once the document's listeners have run.
    queueMicrotask(() => void this.keepSteps(key));
    await written;
    tracking.keys = tracking.keys.filter((each) => !keys.includes(each));
  }

  async rename(entry: LibraryEntry<Doc>, name: string): Promise<void> {
    if (entry.isOpen)
      this.document.apply((work) => ({ ...work, doc: this.adapter.rename(work.doc, name) }));
    else await this.replace(entry, this.recordOf(this.adapter.rename(entry.doc, name)));
  }

  duplicate({ doc, origin }: LibraryEntry<Doc>): Promise<void> {
    const copy = this.adapter.rename(doc, `${this.adapter.nameOf(doc)} copy`);
    return storeDraft({ ...this.recordOf(copy), origin: { remixOf: origin?.remixOf } }).written;
  }

  /** A deleted draft can be restored for `DELETED_DAYS`. */
  delete(entry: LibraryEntry<Doc>): Promise<void> {
    if (entry.isOpen)
      this.openNew({ doc: this.adapter.starter, selection: this.adapter.noSelection });
    return this.replace(entry, { ...this.recordOf(entry.doc), deletedAt: Date.now() });
  }

  restore(entry: LibraryEntry<Doc>): Promise<void> {
    return this.replace(entry, this.recordOf(entry.doc));
  }

  /** A browser that cannot keep them has already said that it cannot keep the draft. */
  private async keepSteps(key: string): Promise<void> {
    try {
      await storeSteps(this.game, key, this.document.steps);
    } catch {
      // Undo still works until the page is closed.
    }
  }

  private showOrigin(): void {
    this.origin.setState(this.current.origin ?? {}, true);
  }

  private replace({ key, saved, changedAt, origin }: Draft, record: DraftRecord): Promise<void> {
    // It keeps its place in the list.
    return storeDraft(
      { ...record, changedAt, origin, saved: saved && { ...saved, isCurrent: false } },
      [key],
    ).written;
  }

  private recordOf(doc: Doc): DraftRecord {
    return { game: this.game, doc: this.adapter.toDraft?.(doc) ?? doc, changedAt: Date.now() };
  }

  private show(work: Work<Doc, Selection>, tracking: Tracking<Doc>, id = randomId()): void {
    this.tracked.set(id, tracking);
    this.openKey.update(() => tracking.keys.at(-1) ?? null);
    this.document.replace(id, work);
  }
}
