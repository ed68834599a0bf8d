import { createStore } from 'zustand/vanilla';
import { openMyLevel } from '@/lib/browser/open-level';
import { findMyLevel, saveMyLevel } from '@/lib/browser/saves/my-levels';
import { randomId } from '@/lib/browser/saves/runs';
import { Session } from '@/lib/browser/session';
import { messageOf } from '@/lib/browser/use-loaded';
import type { Game } from '@/lib/engine/game';
import type { Problem, SourceFile } from '@/lib/engine/level';
import { Refusal } from '@/lib/engine/refusal';
import { checkLevelSize, decodeText } from '@/lib/engine/text/decode';
import { EditorDocument } from './document';
import { loadDraft, saveDraft } from './drafts';
import type { Kit } from './kit';

/** How long a gesture must rest before its preview goes into the draft. */
const DRAFT_REST_MS = 400;
const LONGEST_FILE_STEM = 60;
const UNDO_HINT = 'Undo brings back the level before.';

/** What the editor has to say about the last thing that was asked of it. */
export interface Message {
  readonly tone: 'good' | 'warning' | 'error';
  readonly title: string;
  readonly details?: readonly string[];
}

const byLine = (problems: readonly Problem[]): string[] =>
  problems.map(({ line, message }) => `Line ${line}: ${message}`);

function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  return [...words.join('-')].slice(0, LONGEST_FILE_STEM).join('');
}

/** One game's document, and its ways in and out: files, "My levels", test play and the draft. */
export class Editor<Doc, Selection> {
  readonly document: EditorDocument<Doc, Selection>;
  readonly message = createStore<Message | null>(() => null);
  /** The run of test play, while there is one. */
  readonly trial = createStore<Session | null>(() => null);

  constructor(
    readonly game: string,
    readonly kit: Kit<Doc, Selection>,
  ) {
    this.document = new EditorDocument(randomId(), {
      doc: kit.starter,
      selection: kit.noSelection,
    });
    // A refusal was about the document as it stood, so the next change ends it.
    this.document.store.subscribe(({ mark }, before) => {
      if (mark.doc !== before.mark.doc && this.message.getState()?.tone === 'error') this.say(null);
    });
  }

  say(message: Message | null): void {
    this.message.setState(message, true);
  }

  /** Runs something that may be refused. A failure is shown under `failure`, with its cause. */
  attempt(failure: string, action: () => unknown): void {
    (async () => action())().catch((error: unknown) => this.complain(failure, error));
  }

  startAfresh(): void {
    this.take(randomId(), this.kit.starter);
    this.say({ tone: 'good', title: 'A new level', details: [UNDO_HINT] });
  }

  /** A file with errors changes nothing. */
  open(file: SourceFile, id = randomId()): void {
    const { levels, errors, warnings } = this.kit.read(file);
    const [doc] = levels;
    if (doc === undefined || errors.length > 0) {
      this.say({ tone: 'error', title: `${file.name} was not opened`, details: byLine(errors) });
      return;
    }
    this.take(id, doc);
    this.say({
      tone: warnings.length > 0 ? 'warning' : 'good',
      title: `Opened ${file.name}`,
      details: warnings.length > 0 ? byLine(warnings) : [UNDO_HINT],
    });
  }

  async openFile(file: File): Promise<void> {
    checkLevelSize(file.size);
    this.open({ name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) });
  }

  async openSaved(id: string): Promise<void> {
    const { fileName, text } = await findMyLevel(id);
    this.open({ name: fileName, text }, id);
  }

  /** The document as a file that the game can play, or a refusal that says why it is not one. */
  async toFile(): Promise<SourceFile> {
    this.document.commit();
    const { doc } = this.document.mark;
    const error = this.kit.inspect(doc).find(({ severity }) => severity === 'error');
    if (error) throw new Refusal('malformed', error.message);
    const text = await this.kit.write(doc);
    checkLevelSize(new Blob([text]).size);
    return { name: fileStem(this.kit.nameOf(doc)) + this.kit.extension, text };
  }

  /** Hands over the file, and then keeps it under "My levels", which a full browser may refuse. */
  async save(deliver: (file: SourceFile) => void): Promise<void> {
    const { id } = this.document.store.getState();
    const file = await this.toFile();
    deliver(file);
    try {
      await saveMyLevel({ id, game: this.game, fileName: file.name, text: file.text });
      this.say({
        tone: 'good',
        title: `Saved ${file.name}`,
        details: ['It is also under “My levels” in level select.'],
      });
    } catch (error) {
      this.complain(`Saved ${file.name}, but not under “My levels”`, error);
    }
  }

  /** Plays the very file that Save would write. */
  async startTrial(game: Game): Promise<void> {
    const { name: fileName, text } = await this.toFile();
    const { listing, course } = openMyLevel(game, { fileName, text });
    this.say(null);
    this.trial.setState(new Session(game, listing, course), true);
  }

  endTrial(): void {
    this.trial.setState(null, true);
  }

  /** Picks up the stored draft, if there is one, with no history behind it. */
  async restoreDraft(): Promise<void> {
    try {
      const draft = await loadDraft(this.game, this.kit.draftSchema);
      if (draft) this.take(draft.id, draft.doc);
      this.document.store.temporal.getState().clear();
    } catch (error) {
      this.complain('The draft could not be read', error);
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
          saveDraft(this.game, { id, doc: shown.doc }),
        );
      clearTimeout(timer);
      if (shown === mark) write();
      else timer = setTimeout(write, DRAFT_REST_MS);
    });
  }

  private take(id: string, doc: Doc): void {
    this.document.replace(id, { doc, selection: this.kit.noSelection });
  }

  private complain(title: string, error: unknown): void {
    this.say({ tone: 'error', title, details: [messageOf(error)] });
  }
}
