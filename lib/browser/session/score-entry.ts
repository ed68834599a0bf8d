import type { LocalBoard } from '../saves/local-board';
import type { LocalRun } from '../saves/local-run';
import { playerName } from '../saves/profile';
import { randomId } from '../saves/random-id';

/** A finished run that is on the device's board, and its way to the hosted one. */
export class ScoreEntry {
  constructor(
    readonly board: LocalBoard,
    private run: LocalRun,
  ) {
    board.keep(run);
  }

  /** Whether the run has reached the hosted board, from here or from the outbox. */
  isSent(): boolean {
    return this.board.runs.read().some(({ id, sent }) => sent && id === this.run.id);
  }

  isWorthSending(name: string): boolean {
    return this.board.isWorthSending(this.run, name);
  }

  /** Puts this run, and those to come, under a name. */
  sign(name: string): void {
    playerName.update(() => name);
    const { run } = this;
    if (run.name === name) return;
    // A run that is already hosted stays there under its first name, so this is a second entry.
    this.run = { ...run, id: run.sent || this.isSent() ? randomId() : run.id, name, sent: false };
    this.board.keep(this.run);
  }

  /** Sends the run to the hosted board, and gives the rank of that name's best. */
  async send(name: string): Promise<number> {
    const { run } = this;
    const rank = await this.board.send(run, name);
    if (this.run.id === run.id) this.run = { ...run, sent: true };
    return rank;
  }
}
