import { ownerOf } from './authors';
import { rebuildBests } from './bests';
import { recountPoints } from './points';
import type { Runs } from './runs';
import type { Author, Database } from './schema';

type Owner = Omit<Author, 'name'>;

export const authorsOf = (runs: Runs): Promise<Owner[]> =>
  runs.clearSelect().select(['device', 'player_id']).distinct().execute();

/** Brings boards and points up to date after some authors' runs have changed. It needs `lockBoards`. */
export async function rerank(db: Database, authors: readonly Owner[]): Promise<void> {
  await rebuildBests(db, [...new Set(authors.map(ownerOf))]);
  for (const id of new Set(authors.flatMap(({ player_id }) => player_id ?? []))) {
    await recountPoints(db, id);
  }
}
