import type { LocalBoard } from '../saves/local-board';
import type { LocalRun } from '../saves/local-run';
import { outbox } from '../saves/outbox';
import { playerName } from '../saves/profile';
import { randomId } from '../saves/random-id';

/** A finished run that is on the device's board, and its way to the hosted one. */
export class ScoreEntry {
  constructor(
    readonly board: LocalBoard,
    private run: LocalRun,
  ) {
    board.keep(run);
    board.sendBests();
  }

  get isAssisted(): boolean {
    return this.run.assist !== undefined;
  }

  /** Whether the run has reached the hosted board, from here or from the outbox. */
  isSent(): boolean {
    return this.board.runs.read().some(({ id, sent }) => sent && id === this.run.id);
  }

  isWorthSending(name: string): boolean {
    return this.board.isWorthSending(this.run, name);
  }

  /** Whether the run is in the outbox. */
  isWaiting(): boolean {
    return outbox.read().some(({ key }) => key === this.run.id);
  }

  /** Puts this run, and those to come, under a name. */
  sign(name: string): void {
    const run = this.board.runs.read().find(({ id }) => id === this.run.id) ?? this.run;
    if (run.name !== name) {
      // The server may have the run under its first name, and would answer that id with that row.
      const isRenamed = run.name !== null;
      if (isRenamed && !run.sent) this.board.withdraw(run.id);
      this.run = { ...run, id: isRenamed ? randomId() : run.id, name, sent: false };
      this.board.keep(this.run);
    }
    playerName.update(() => name);
  }

  /** Sends the run to the hosted board, and gives the rank of that name's best. */
  async send(name: string): Promise<number> {
    const { run } = this;
    const rank = await this.board.send(run, name);
    if (this.run.id === run.id) this.run = { ...run, sent: true };
    return rank;
  }
}
