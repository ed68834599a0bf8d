import { createStore } from 'zustand/vanilla';
import { messageOf } from '@/lib/browser/hooks/use-loaded';
import { fetchLevelText } from '@/lib/browser/network/api';
import { findMyLevel, saveMyLevel } from '@/lib/browser/saves/my-levels';
import { randomId } from '@/lib/browser/saves/random-id';
import { readCourse, type Files, type LevelText } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { checkLevelSize } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import type { DocumentAdapter } from './adapter';
import { EditorDocument, type Work } from './document';
import { loadDraft, saveDraft } from './drafts';
import { importFiles, type PickedFile } from './import';
import { byLine, linesOf, summaryOf } from './import/notes';
import { Playtest } from './playtest';
import { toOneFile } from './saving';

/** How long a gesture must rest before its preview goes into the draft. */
const DRAFT_REST_MS = 400;
const UNDO_HINT = 'Undo brings back the level before.';

/** The editor's report on the last command. */
export interface Message {
  readonly tone: 'good' | 'warning' | 'error';
  readonly title: string;
  readonly details?: readonly string[];
}

/** The current level, or all of the document, which may be a pack of several. */
export type Scope = 'level' | 'all';

/** One game's document, with all that loads or stores it: files, "My levels", test play and the draft. */
export class Editor<Doc, Selection> {
  readonly document: EditorDocument<Doc, Selection>;
  readonly message = createStore<Message | null>(() => null);
  readonly playtest: Playtest;

  constructor(
    readonly game: Game,
    readonly adapter: DocumentAdapter<Doc, Selection>,
  ) {
    this.document = new EditorDocument(randomId(), this.workOf(adapter.starter));
    this.playtest = new Playtest(game);
    // A refusal and a win were both about the document as it stood, so the next change ends them.
    this.document.store.subscribe(({ mark }, before) => {
      if (mark.doc === before.mark.doc) return;
      this.playtest.forgetProof();
      if (this.message.getState()?.tone === 'error') this.say(null);
    });
  }

  /** Whether the document holds more levels than the current one. */
  get isPack(): boolean {
    return Boolean(this.adapter.currentLevel?.(this.document.shown));
  }

  say(message: Message | null): void {
    this.message.setState(message, true);
  }

  /** Runs something that may be refused. A failure is shown under `failure`, with its cause. */
  attempt(failure: string, action: () => unknown): void {
    (async () => action())().catch((error: unknown) => this.showError(failure, error));
  }

  startNew(): void {
    this.document.replace(randomId(), this.workOf(this.adapter.starter));
    this.say({ tone: 'good', title: 'A new level', details: [UNDO_HINT] });
  }

  /** Files with errors change nothing. `place`, from 0, is the level of a pack to show first. */
  open(name: string, { files, index }: LevelText, place = 0, id = randomId()): void {
    const course = readCourse(this.game, files, index);
    // Saving one level of a pack must not take the whole pack's place under "My levels".
    const isWhole = course.levels.length === 1 || this.adapter.currentLevel !== undefined;
    this.document.replace(isWhole ? id : randomId(), this.adapter.open(course, place));
    this.say({ tone: 'good', title: `Opened ${name}`, details: [UNDO_HINT] });
  }

  async openSaved(id: string, place = 0): Promise<void> {
    const { name, files } = await findMyLevel(id);
    this.open(name, { files }, place, id);
  }

  /** Opens a copy of any level that has a board. */
  async openHosted(level: string): Promise<void> {
    this.open('a copy of the level', await fetchLevelText(this.game.about.id, level));
  }

  /** Puts every level of some files under "My levels", and opens the first that is this game's. */
  async openFiles(picked: readonly PickedFile[]): Promise<void> {
    const imported = await importFiles(picked, this.game);
    const own = imported.packs.find(({ game }) => game.about.id === this.game.about.id);
    if (own) this.open(own.name, own, 0, own.id);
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
    const doc = (scope === 'level' && this.adapter.currentLevel?.(mark)) || mark.doc;
    const error = this.adapter.inspect(doc).find(({ severity }) => severity === 'error');
    if (error) throw new Refusal('malformed', error.message);
    const files = await this.adapter.write(doc);
    checkLevelSize(new Blob(Object.values(files)).size);
    return files;
  }

  /** Hands over the file, and then keeps it under "My levels", which a full browser may refuse. */
  async save(deliver: (file: File) => void): Promise<void> {
    const { id } = this.document.store.getState();
    const files = await this.toFiles();
    const file = toOneFile(this.adapter.nameOf(this.document.mark.doc), files);
    deliver(file);
    try {
      await saveMyLevel({ id, game: this.game.about.id, name: file.name, files });
      this.say({
        tone: 'good',
        title: `Saved ${file.name}`,
        details: ['It is also under “My levels” in level select.'],
      });
    } catch (error) {
      this.showError(`Saved ${file.name}, but not under “My levels”`, error);
    }
  }

  /** Plays the very files that Save would write. */
  testPlay(scope: Scope): void {
    this.attempt('The level cannot be played yet', async () => {
      this.playtest.start(await this.toFiles(scope));
      this.say(null);
    });
  }

  /** Picks up the stored draft, if there is one, with no history behind it. */
  async restoreDraft(): Promise<void> {
    try {
      const draft = await loadDraft(this.game.about.id, this.adapter.draftSchema);
      if (draft) this.document.replace(draft.id, this.workOf(draft.doc));
      this.document.store.temporal.getState().clear();
    } catch (error) {
      this.showError('The draft could not be read', error);
    }
  }

  /** Stores the draft after every change, until the returned function is called. */
  keepDraft(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return this.document.store.subscribe(({ id, mark, shown }, before) => {
      const same = shown.doc === before.shown.doc && mark.doc === before.mark.doc;
      if (same && id === before.id) return;
      const write = (): void =>
        this.attempt('This browser is not keeping your draft, so save before you leave', () =>
          saveDraft(this.game.about.id, {
            id,
            doc: this.adapter.toDraft?.(shown.doc) ?? shown.doc,
          }),
        );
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
