import { parseInputs } from '@/lib/engine/input';
import type { Replay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { placeRun, pointsFor } from './enter';
import { evidenceOf } from './fairness/evidence';
import { judge } from './fairness/judge';
import { unmaskedListing } from './levels/published';
import { screenLevel, screenName } from './moderation/masks';
import { allPublications, updatePublication } from './storage/publications';
import { allRuns, findReplay, inBatches, type RunFacts } from './storage/runs';
import type { Database } from './storage/schema';

async function reenter(db: Database, run: RunFacts): Promise<void> {
  const game = await loadGame(run.game);
  const { inputs = '' } = JSON.parse((await findReplay(db, run.id)) ?? '{}') as Partial<Replay>;
  const evidence = evidenceOf(game, parseInputs(inputs, game.buttons));
  const found = { ...(await judge(db, run, evidence)), points: await pointsFor(run) };
  await db.updateTable('runs').set(found).where('id', '=', run.id).execute();
  await placeRun(db, { ...run, ...found }, evidence);
}

/** Flags, masks and ranks what an earlier release stored, as if each run had been sent today in its turn. */
export async function reenterStored(db: Database): Promise<void> {
  for await (const runs of inBatches(allRuns(db), 100)) {
    for (const run of runs) await reenter(db, run);
  }
  for (const level of await allPublications(db).execute()) {
    await screenName(db, level.name);
    const mask = screenLevel(unmaskedListing(level));
    if (mask) await updatePublication(db, level.level, { mask });
  }
}
