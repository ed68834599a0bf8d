import { escapeUnruly, UNRULY } from '@/lib/engine/text/plain';

export const EXIT = { success: 0, invalid: 1, usage: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface Streams {
  readonly stdout: Output;
  readonly stderr: Output;
}

/** A command could not do its job, though nothing that it was given is malformed. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
    this.name = 'Failure';
  }
}

const CLEAR_LINE = '\r\u001b[K';

/** Messages quote strangers' files, whose control characters must not reach a terminal. */
const printable = (line: string): string => line.replace(UNRULY, '\uFFFD');

/** A command's output and exit status. Answers go to standard output, all else to standard error. */
export class Terminal {
  status: ExitStatus = EXIT.success;
  private showsProgress = false;

  constructor(
    readonly streams: Streams,
    readonly json: boolean,
  ) {}

  /** Gives the command's one answer: `value` under `--json`, and otherwise `lines`. */
  answer(value: unknown, lines: readonly string[]): void {
    this.clearProgress();
    const shown = this.json ? [escapeUnruly(JSON.stringify(value, null, 2))] : lines.map(printable);
    this.streams.stdout.write(shown.map((line) => `${line}\n`).join(''));
  }

  note(line: string): void {
    this.clearProgress();
    this.streams.stderr.write(`${printable(line)}\n`);
  }

  /** A note that the next output replaces, where the stream is a screen. */
  progress(line: string): void {
    if (!this.streams.stderr.isTTY) return this.note(line);
    this.streams.stderr.write(CLEAR_LINE + printable(line));
    this.showsProgress = true;
  }

  fail(status: ExitStatus, code: string, message: string): void {
    this.status = status;
    this.note(`statecade: ${message}`);
    this.answer({ error: { code, message } }, []);
  }

  private clearProgress(): void {
    if (this.showsProgress) this.streams.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
