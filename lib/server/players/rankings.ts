import type { RankedPlayer, RankingPage } from '@/lib/api/players';
import { loadGame } from '@/lib/games';
import { shownName } from '../moderation/masks';
import { pageRows } from '../paging';
import { inSnapshot, withDatabase } from '../storage/database';
import type { Player } from '../storage/players';
import { ARCADE, countAbove, listByPoints, pointsOf } from '../storage/points';
import type { Database } from '../storage/schema';
import type { Visitor } from '../visitor';

const DEFAULT_PAGE_ROWS = 50;

export const rankFor = async (db: Database, game: string, points: number): Promise<number> =>
  (await countAbove(db, game, points)) + 1;

async function ownRow(db: Database, game: string, player: Player): Promise<RankedPlayer | null> {
  const points = (await pointsOf(db, player.id)).find((row) => row.game === game)?.points;
  if (points === undefined) return null;
  return { rank: await rankFor(db, game, points), player: shownName(player), points, mine: true };
}

/** The overall ranking of one game, or of the arcade. */
export async function rankingPage(
  query: { game?: string; limit?: number; cursor?: number },
  { player }: Visitor,
): Promise<RankingPage> {
  const { game = ARCADE, cursor: offset = 0 } = query;
  if (query.game !== undefined) await loadGame(game);
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  return withDatabase((pool) =>
    inSnapshot(pool, async (db) => {
      const entries: RankedPlayer[] = [];
      for (const row of await listByPoints(db, game, { limit, offset })) {
        const { points } = row;
        const above = entries.at(-1);
        const place = above ? offset + entries.length + 1 : await rankFor(db, game, points);
        const rank = above?.points === points ? above.rank : place;
        entries.push({ rank, player: shownName(row), points, mine: row.id === player?.id });
      }
      const total = await countAbove(db, game, 0);
      const next = offset + limit < total ? String(offset + limit) : null;
      return { entries, total, next, own: player ? await ownRow(db, game, player) : null };
    }),
  );
}
