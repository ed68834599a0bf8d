import { isPresent, isSameOwner, ownerNamed, playAs } from '../saves/account';
import type { LocalBoard } from '../saves/local-board';
import type { LocalRun } from '../saves/local-run';
import { outbox, type SentRun } from '../saves/outbox';
import { randomId } from '../saves/random-id';

/** A finished run that is on the device's board, and its way to the hosted one. */
export class ScoreEntry {
  constructor(
    readonly board: LocalBoard,
    /** The run as it was last kept. The board drops one that is too slow. */
    private kept: LocalRun,
  ) {
    board.keep(kept);
    board.sendBests();
  }

  /** The run as it is now: the outbox and a takeover both change it. */
  private get run(): LocalRun {
    return this.board.runs.read().find(({ id }) => id === this.kept.id) ?? this.kept;
  }

  get name(): string | null {
    return this.run.name;
  }

  /** The server's id for the run, once it has it. */
  get hostedId(): string | undefined {
    return this.run.hostedId;
  }

  get isAssisted(): boolean {
    return this.run.assist !== undefined;
  }

  /** Whether the run has reached the hosted board, from here or from the outbox. */
  isSent(): boolean {
    return this.run.sent;
  }

  isGuests(): boolean {
    return this.run.player === undefined;
  }

  /** Whether the run is that of a player who is not signed in. */
  needsSignIn(): boolean {
    return !isPresent(this.run);
  }

  /** This run if the server flagged it, or else a flagged one of the same owner that it repeats exactly. */
  flagged(): LocalRun | undefined {
    return this.board.flaggedAs(this.run);
  }

  isWorthSending(): boolean {
    return this.board.isWorthSending(this.run);
  }

  /** Whether the run is in the outbox. */
  isWaiting(): boolean {
    return outbox.read().some(({ key }) => key === this.kept.id);
  }

  /** Puts this run, and those to come, under a name. */
  sign(name: string): void {
    const { run } = this;
    const owner = ownerNamed(name);
    if (!isSameOwner(run, owner)) {
      // The server may have the run under its first name, and would answer that id with that row.
      const isRenamed = run.name !== null;
      if (!run.sent) this.board.withdraw(run.id);
      const id = isRenamed ? randomId() : run.id;
      const unsent = { sent: false, hostedId: undefined, flag: undefined };
      this.kept = { ...run, ...unsent, id, name: owner.name, player: owner.player };
      this.board.keep(this.kept);
    }
    playAs(name);
  }

  /** Sends the run to the hosted board. `name` is for a run that has none yet. */
  async send(name: string): Promise<SentRun> {
    const { run } = this;
    const receipt = await this.board.send(run, run.name ?? name);
    if (this.kept.id === run.id) this.kept = { ...this.run, sent: true, hostedId: receipt.id };
    return receipt;
  }
}
