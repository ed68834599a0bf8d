import { MASK } from '@/lib/api/boards';
import type { Trophy } from '@/lib/api/cups';
import { isoTime } from '../clock';
import { findCup } from '../storage/cups';
import { withDatabase } from '../storage/database';
import { settleClosedCups } from './standings';

const SHOWN = 60;

/** Newest first. Only the player themselves is told which private cup one is from. */
export async function trophiesOf(playerId: string, isOwn: boolean): Promise<Trophy[]> {
  await settleClosedCups();
  return withDatabase(async (db) => {
    const won = await db
      .selectFrom('cup_trophies')
      .innerJoin('runs', 'runs.id', 'cup_trophies.run_id')
      .select(['cup_trophies.cup_id', 'rank', 'players'])
      .where('player_id', '=', playerId)
      .orderBy('run_id', 'desc')
      .limit(SHOWN)
      .execute();
    const trophies: Trophy[] = [];
    for (const { cup_id, rank, players } of won) {
      const cup = await findCup(db, cup_id);
      if (!cup) continue;
      const named = { id: cup.id, name: cup.masked ? MASK : cup.name };
      const told = cup.private && !isOwn ? { id: null, name: 'A private cup' } : named;
      trophies.push({ rank, players, cup: { ...told, closesAt: isoTime(cup.closes_at) } });
    }
    return trophies;
  });
}
