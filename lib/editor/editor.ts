import { createStore } from 'zustand/vanilla';
import { fetchLevelText } from '@/lib/browser/network/api';
import { fetchPublished } from '@/lib/browser/network/community';
import { findMyLevel, saveMyLevel, type MyLevel } from '@/lib/browser/saves/my-levels';
import { randomId } from '@/lib/browser/saves/random-id';
import { readCourse, type Files, type LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import { checkLevelSize } from '@/lib/engine/limits';
import { messageOf, Refusal } from '@/lib/engine/refusal';
import type { DocumentAdapter } from './adapter';
import { EditorDocument, type Work } from './document';
import { importFiles, type PickedFile } from './import';
import { byLine, linesOf, summaryOf } from './import/notes';
import { Library } from './library';
import { withPublication, type Origin } from './origin';
import { Playtest } from './playtest';
import { toOneFile } from './saving';
import { checkNewFiles } from '../engine/new-files';
import { hasNewerRules, underRules } from '../engine/versions';

/** How long a gesture must rest before its preview goes into the draft. */
const DRAFT_REST_MS = 400;
const LIBRARY_HINT = 'Your other drafts are under Open.';
const RULES_HINT = 'It was saved under older rules. Test play and Save use today’s.';
const UNDO_HINT = 'Undo brings back the level before.';

/** The editor's report on the last command. */
export interface Message {
  readonly tone: 'good' | 'warning' | 'error';
  readonly title: string;
  readonly details?: readonly string[];
}

/** The current level, or all of the document, which may be a pack of several. */
export type Scope = 'level' | 'all';

/** A level that has been changed to begin somewhere else. */
export interface Start<Doc> {
  readonly doc: Doc;
  /** How many of its waves have been left out. */
  readonly waves?: number;
}

/** One game's document, with all that loads or stores it: files, "My levels", test play and drafts. */
export class Editor<Doc, Selection> {
  readonly document: EditorDocument<Doc, Selection>;
  readonly message = createStore<Message | null>(() => null);
  readonly playtest: Playtest;
  readonly library: Library<Doc, Selection>;
  /** What was last played from its start. */
  lastTested: Scope | undefined;

  constructor(
    readonly game: Game,
    readonly adapter: DocumentAdapter<Doc, Selection>,
  ) {
    this.document = new EditorDocument(randomId(), this.workOf(adapter.starter));
    this.playtest = new Playtest(game);
    this.library = new Library(game.about.id, adapter, this.document);
    this.document.store.subscribe(({ id, mark }, before) => {
      if (id !== before.id) this.playtest.forgetTrail();
      // A refusal was about the document as it stood, so the next change ends it.
      if (mark.doc !== before.mark.doc && this.message.getState()?.tone === 'error') this.say(null);
    });
  }

  /** Whether the document holds more levels than the current one. */
  get isPack(): boolean {
    return Boolean(this.adapter.currentLevel(this.document.shown));
  }

  say(message: Message | null): void {
    this.message.setState(message, true);
  }

  /** Runs something that may be refused. A failure is shown under `failure`, with its cause. */
  attempt(failure: string, action: () => unknown): void {
    (async () => action())().catch((error: unknown) => this.showError(failure, error));
  }

  startNew(): void {
    this.library.openNew(this.workOf(this.adapter.starter));
    this.say({ tone: 'good', title: 'A new level', details: [LIBRARY_HINT] });
  }

  /** Opens a copy of a level as a new draft. Files with errors change nothing. */
  open(name: string, { files, index }: LevelText, origin?: Origin): void {
    this.library.openNew(this.adapter.open(readCourse(this.game, files, index), 0), origin);
    this.say({ tone: 'good', title: `Opened ${name}`, details: [LIBRARY_HINT] });
  }

  /** Opens an entry of "My levels". `place`, from 0, is the level of a pack to show first. */
  async openSaved(
    id: string,
    place = 0,
    saved?: Pick<MyLevel, 'name' | 'files' | 'rules'>,
  ): Promise<void> {
    const { name, files, rules } = saved ?? (await findMyLevel(this.game, id));
    const course = readCourse(this.game, files);
    const work = this.adapter.open(course, place);
    await this.library.openSaved(id, work);
    const isOlder = hasNewerRules(underRules(this.game, course, rules));
    this.say({
      tone: 'good',
      title: `Opened ${name}`,
      details: [isOlder ? RULES_HINT : LIBRARY_HINT],
    });
  }

  /** Opens a copy of any level that has a board. */
  async openHosted(level: string): Promise<void> {
    const text = await fetchLevelText(this.game.about.id, level);
    this.open('a copy of the level', text, { remixOf: level });
  }

  /** Opens one's own published level, to revise it. Anyone else's opens as a remix. */
  async openPublished(id: string): Promise<void> {
    const level = await fetchPublished(id);
    if (level.mine && (await this.library.resume(level))) return;
    const text = { files: level.replay.files ?? {}, index: level.replay.index };
    const place = readCourse(this.game, text.files, text.index).campaign ? null : 0;
    const own = withPublication({ remixOf: level.remixOf ?? undefined }, level, place);
    this.open(level.name, text, level.mine ? own : { remixOf: id });
  }

  /** Puts every level of some files under "My levels", and opens the first that is this game's. */
  async openFiles(picked: readonly PickedFile[]): Promise<void> {
    const imported = await importFiles(picked, this.game);
    const own = imported.packs.find(({ game }) => game.about.id === this.game.about.id);
    if (own) await this.openSaved(own.id, 0, own);
    const lines = imported.notes.flatMap(linesOf);
    if (own && imported.packs.length === 1 && lines.length === 0) return;
    const summary = summaryOf(imported);
    this.say({
      tone: imported.packs.length === 0 ? 'error' : 'warning',
      title: own ? `Opened ${own.name}` : 'Nothing was opened',
      details: [...summary.map(({ text }) => text), ...lines],
    });
  }

  /** Puts a text in the place of the current level. One with errors changes nothing. */
  takeText(text: string): void {
    checkLevelSize(text.length);
    checkNewFiles([{ name: '', text }]);
    const { levels, errors, warnings } = this.adapter.fromText(this.document.shown, text);
    const [work] = levels;
    if (!work || errors.length > 0) throw new Refusal('malformed', byLine(errors).join('\n'));
    this.document.apply(() => work);
    this.say({
      tone: warnings.length > 0 ? 'warning' : 'good',
      title: 'The text is now the level',
      details: [...byLine(warnings), UNDO_HINT],
    });
  }

  /** The document as files that the game can play, or a refusal that says why it is not. */
  async toFiles(scope: Scope = 'all'): Promise<Files> {
    this.document.commit();
    const { mark } = this.document;
    return this.filesOf((scope === 'level' && this.adapter.currentLevel(mark)) || mark.doc);
  }

  private async filesOf(doc: Doc): Promise<Files> {
    const error = this.adapter.inspect(doc).find(({ severity }) => severity === 'error');
    if (error) throw new Refusal('malformed', error.message);
    const files = await this.adapter.write(doc);
    checkLevelSize(new Blob(Object.values(files)).size);
    return files;
  }

  /** The whole document as the one file that a person keeps. */
  async toFile(): Promise<File> {
    const files = await this.toFiles();
    return toOneFile(this.adapter.nameOf(this.document.mark.doc), files);
  }

  /** Puts the document under "My levels", where it can be played. */
  async save(): Promise<void> {
    const files = await this.toFiles();
    const { doc } = this.document.mark;
    const name = this.adapter.nameOf(doc);
    const { savedId } = this.library;
    const id = savedId ?? randomId();
    await saveMyLevel(this.game, { id, name: toOneFile(name, files).name, files });
    await this.library.noteSaved(id, doc);
    const where = savedId
      ? 'It replaces its earlier save under “My levels”.'
      : 'It is now under “My levels” in level select.';
    this.say({ tone: 'good', title: `Saved ${name}`, details: [where] });
  }

  /** Plays the very files that Save would keep. With `demo`, they play themselves. */
  testPlay(scope: Scope, demo?: readonly Hold[]): void {
    this.attempt('The level cannot be played yet', async () => {
      const levels = scope === 'all' ? 0 : this.adapter.placeOf(this.document.shown);
      this.playtest.start({ files: await this.toFiles(scope), skipped: { levels }, demo });
      this.lastTested = scope;
      this.say(null);
    });
  }

  testFrom(start: () => Start<Doc>): void {
    this.attempt('The level cannot be played from there', async () => {
      this.document.commit();
      const { doc, waves } = start();
      const skipped = { levels: this.adapter.placeOf(this.document.mark), waves };
      this.playtest.start({ files: await this.filesOf(doc), skipped, isPartial: true });
      this.say(null);
    });
  }

  /** Picks up the latest draft, if there is one. */
  async restoreDraft(): Promise<void> {
    try {
      await this.library.openLatest();
    } catch (error) {
      this.showError('Your drafts could not be read', error);
    }
  }

  /** Stores the draft after every change, until the returned function is called. */
  keepDraft(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const write = (): void =>
      this.attempt('This browser is not keeping your draft, so export it before you leave', () =>
        this.library.store(),
      );
    return this.document.store.subscribe(({ id, mark, shown }, before) => {
      const same = shown.doc === before.shown.doc && mark.doc === before.mark.doc;
      if (same && id === before.id) return;
      clearTimeout(timer);
      if (shown === mark) write();
      else timer = setTimeout(write, DRAFT_REST_MS);
    });
  }

  private workOf(doc: Doc): Work<Doc, Selection> {
    return { doc, selection: this.adapter.noSelection };
  }

  private showError(title: string, error: unknown): void {
    this.say({ tone: 'error', title, details: messageOf(error).split('\n') });
  }
}
