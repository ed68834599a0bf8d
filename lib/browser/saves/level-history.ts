import { listingsByVersion, type Listing } from '@/lib/api/catalogue';
import { LocalBoard } from './local-board';
import { badgesOf, type LocalRun } from './local-run';
import { type Award, awardHeld, AWARDS } from '@/lib/api/awards';

/** What this device holds of a level, over all its versions. */
export class LevelHistory {
  /** Today's first. */
  readonly boards: readonly LocalBoard[];

  constructor(game: string, level: Listing) {
    this.boards = listingsByVersion(level).map((version) => new LocalBoard(game, version));
  }

  get isWon(): boolean {
    return this.boards.some(({ runs }) => runs.read().some(({ won }) => won));
  }

  /** The best that any run has earned, each by the marks of its own version. */
  get medal(): Award | undefined {
    const earned = this.boards.flatMap(({ runs, level }) =>
      runs.read().map((run) => awardHeld(level, run)),
    );
    return AWARDS.find((award) => earned.includes(award));
  }

  /** Whether any run without assistance has earned a badge. */
  hasBadge(badge: string): boolean {
    return this.boards.some(({ runs }) => runs.read().some((run) => badgesOf(run).includes(badge)));
  }

  /** The newest version that has a run waiting to be continued. */
  get unfinished(): LocalBoard | undefined {
    return this.boards.find(({ progress }) => progress.read() !== null);
  }

  findRun(id: string): { board: LocalBoard; run: LocalRun } | undefined {
    return this.boards.flatMap((board) =>
      board.runs.read().flatMap((run) => (run.id === id ? { board, run } : [])),
    )[0];
  }

  sendBests(): void {
    for (const board of this.boards) board.sendBests();
  }
}
