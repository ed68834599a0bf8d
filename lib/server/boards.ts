/** Reading the boards. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import type { BoardEntry, BoardPage, Records, View } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { checkLimit, LIMITS } from '@/lib/engine/limits';
import { checkRules, FIRST_RULES } from '@/lib/engine/versions';
import { loadGame } from '@/lib/games';
import { now } from './clock';
import { visibleCup } from './cups/access';
import { hostLevels } from './levels/host';
import { catalogue } from './levels/shipped';
import { levelText, listingFor } from './levels/sources';
import { pageRows, readCursor, writeCursor } from './paging';
import { toPosted } from './runs';
import { isClaimedOnly } from './settings';
import { ALL_TIME, cupView, positionOf, weekOf } from './storage/best-rows';
import { inSnapshot, withDatabase } from './storage/database';
import { countOutdone, listBests, listOwnBests, listTops } from './storage/ranks';
import { positionAbove, rankAll } from './storage/ranks';
import type { RunFacts } from './storage/runs';
import type { BoardKey, Database, Position, RankingKey } from './storage/schema';
import { ownersOf, type Visitor } from './visitor';

const DEFAULT_PAGE_ROWS = 50;
/** Each row that a search finds is ranked by itself. */
const SEARCH_ROWS = 20;
/** How many of the visitor's rows are ranked for them, best first. */
const OWN_ROWS = 5;
/** How many rows come before the visitor's on a page that is near them. */
const ROWS_ABOVE = 5;

export interface BoardQuery {
  /** Rows a page, from 1. More than 100 gives 100. */
  readonly limit?: number;
  readonly cursor?: string;
  /** With `hash`, picks an earlier version's board. Each defaults to today's. */
  readonly rules?: number;
  readonly hash?: string;
  readonly view?: View;
  /** The id of a cup, whose own board of the level is then given whatever the view and period. */
  readonly cup?: string;
  /** Ranks only the runs since Monday. */
  readonly period?: 'week';
  /** Part of a name. Only the rows that have it are given. */
  readonly search?: string;
  /** Without a cursor, begins the page a little above the visitor's best row. */
  readonly near?: 'me';
}

/** The ranking that is kept for a view. */
export const storedView = (view: View): RankingKey['view'] =>
  view === 'fair' && isClaimedOnly() ? 'claimed' : view;

type Paging = Pick<BoardQuery, 'search' | 'near'> & { limit: number; after?: Position };

async function readPage(
  db: Database,
  ranking: RankingKey,
  { limit, search, near, after: cursor }: Paging,
  visitor: Visitor,
): Promise<BoardPage> {
  const own = (await listOwnBests(db, ranking, ownersOf(visitor))).slice(0, OWN_ROWS);
  const best = own.find(({ player_id }) => player_id !== null) ?? own[0];
  const rowsAbove = Math.min(ROWS_ABOVE, limit - 1);
  const after =
    cursor ?? (near && best && (await positionAbove(db, ranking, positionOf(best), rowsAbove)));
  // One row more than is shown tells whether there is a next page.
  const found = await listBests(db, ranking, { limit: limit + 1, after, search });
  const runs = found.slice(0, limit);
  const last = found.length > limit ? runs.at(-1) : undefined;

  // Rows that follow each other need only the first one's rank.
  const anchors = search ? runs : runs.slice(0, after ? 1 : 0);
  const { ranks, total } = await rankAll(db, ranking, [...own, ...anchors].map(positionOf));
  const pageRanks = ranks.slice(own.length);
  const entry = (run: RunFacts, rank = 0): BoardEntry => ({ ...toPosted(run, visitor), rank });
  return {
    entries: runs.map((run, place) => entry(run, pageRanks[place] ?? (pageRanks[0] ?? 1) + place)),
    total,
    next: last ? writeCursor(positionOf(last)) : null,
    own: own.map((run, place) => entry(run, ranks[place])),
  };
}

/** A row of the `all` view is left out if its player has no row here, or has a worse one. */
async function countLeftOut(db: Database, ranking: RankingKey, kept: number): Promise<number> {
  const { total } = await rankAll(db, { ...ranking, view: 'all' }, []);
  return total - kept + (await countOutdone(db, ranking));
}

async function boardKeyOf(gameId: string, levelId: string, query: BoardQuery): Promise<BoardKey> {
  const game = await loadGame(gameId);
  const level = await listingFor(gameId, levelId);
  const { hash = level.hash } = query;
  const newest = [level, ...level.earlier].find((version) => version.hash === hash);
  // A text that the package does not keep is refused, unless this server has runs of it.
  if (!newest) await levelText(gameId, levelId, hash);
  const rules = query.rules ?? newest?.rules ?? FIRST_RULES;
  checkRules(game, rules);
  return { game: gameId, level: levelId, level_hash: hash, rules };
}

export async function boardPage(
  gameId: string,
  levelId: string,
  query: BoardQuery = {},
  visitor: Visitor = {},
): Promise<BoardPage> {
  const { view = 'all', period, cursor, near } = query;
  const cup = query.cup === undefined ? undefined : await visibleCup(query.cup, visitor);
  const ranking = {
    ...(await boardKeyOf(gameId, levelId, query)),
    view: cup ? cupView(cup.id) : storedView(view),
    week: period && !cup ? weekOf(now()) : ALL_TIME,
  };
  const search = query.search?.trim();
  checkLimit('The search', Array.from(search ?? '').length, LIMITS.nameLength, 'characters');
  const rows = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  const limit = search ? Math.min(rows, SEARCH_ROWS) : rows;
  const paging = { limit, search, near, after: cursor ? readCursor(cursor) : undefined };
  // One snapshot, so that the rows, their ranks and the totals agree.
  return withDatabase((pool) =>
    inSnapshot(pool, async (db) => {
      const page = await readPage(db, ranking, paging, visitor);
      return view === 'all' || cup
        ? page
        : { ...page, leftOut: await countLeftOut(db, ranking, page.total) };
    }),
  );
}

/** How many players are on the board of each of a level's earlier versions. */
export async function totalsOfEarlier(gameId: string, { id, earlier }: Listing): Promise<number[]> {
  const pages = earlier.map(({ hash, rules }) => boardPage(gameId, id, { hash, rules, limit: 1 }));
  return (await Promise.all(pages)).map(({ total }) => total);
}

/** The top run of each shipped or host's level of some games. */
export async function topRuns(gameIds: readonly string[], view: View): Promise<RunFacts[]> {
  const boards: BoardKey[] = [];
  for (const game of gameIds) {
    const levels = [...(await catalogue(game)).levels, ...(await hostLevels(game)).levels];
    boards.push(
      ...levels.map(({ id, hash, rules }) => ({ game, level: id, level_hash: hash, rules })),
    );
  }
  const tops = await withDatabase((db) => listTops(db, boards, storedView(view)));
  const byLevel = new Map(tops.map((run) => [`${run.game}/${run.level}`, run]));
  return boards.flatMap(({ game, level }) => byLevel.get(`${game}/${level}`) ?? []);
}

export async function records(gameId: string, view: View, visitor: Visitor): Promise<Records> {
  const tops = await topRuns([gameId], view);
  return Object.fromEntries(tops.map((run) => [run.level, { ...toPosted(run, visitor), rank: 1 }]));
}
