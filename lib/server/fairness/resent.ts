import type { NewRun, Runs } from '../storage/runs';
import type { Database } from '../storage/schema';
import type { Evidence } from './evidence';
import { repeatsAny } from './judge';

/**
 * Whether a run is one of `others` sent again, so that a ruling on that one holds for it too. The
 * player's own exact repeat needs no more evidence, unless it is one key held all the way, which is
 * the same run whoever plays it.
 */
export async function isResent(
  db: Database,
  run: NewRun,
  evidence: Evidence,
  others: Runs,
): Promise<boolean> {
  const { device, player_id, level_hash, ticks, replay } = run;
  const same = await others
    .where((eb) => eb.or({ device, player_id: player_id ?? '' }))
    .where((eb) => eb.and({ level_hash, ticks, replay }))
    .limit(1)
    .executeTakeFirst();
  const isOneHold = !(JSON.parse(replay) as { inputs: string }).inputs.includes(' ');
  return (same !== undefined && !isOneHold) || repeatsAny(db, run, evidence, others);
}
