import type { Listing } from '@/lib/api/catalogue';
import type { LevelSource } from '@/lib/api/level-source';
import type { Game } from '@/lib/engine/game';
import { quote, Refusal } from '@/lib/engine/refusal';
import type { RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';

export interface LevelAddress {
  readonly game: Game;
  readonly id: string;
}

/** One kind of level that has a board on this server. */
export interface ServerLevelSource extends LevelSource<LevelAddress> {
  listing(address: LevelAddress): Promise<Listing>;
  /** Called in the transaction that adds a run to the level's board. */
  countRun?(db: Database, run: RunFacts): Promise<void>;
}

export const noSuchLevel = ({ game, id }: LevelAddress): Refusal =>
  new Refusal('unknown', `${game.about.title} has no level ${quote(id)}`);
