/** Lists of published levels. */

import { sql } from 'kysely';
import { DIFFICULTY_NAMES } from '@/lib/api/community';
import type { CommunityPage, Difficulty, Order, Selection } from '@/lib/api/community';
import { checkLimit } from '@/lib/engine/limits';
import { loadGame } from '@/lib/games';
import { pageRows } from '../paging';
import { isPublishingOn } from '../settings';
import { UNRATED } from '../storage/community-schema';
import { withDatabase } from '../storage/database';
import {
  keptPublications,
  mentioning,
  pageOf,
  playablePublications,
} from '../storage/publications';
import { publicPublications, type Publications } from '../storage/publications';
import type { Database } from '../storage/schema';
import { fold } from '../storage/search';
import { ownersOf, type Visitor } from '../visitor';
import { hardestOf, toPublished } from './view';

const DEFAULT_PAGE_ROWS = 24;
const LONGEST_SEARCH = 300;
const FEW_FOUND = 500;
const ORDER_COLUMNS = {
  liked: 'likes',

  played: 'plays',
  hard: 'hardness',
} as const;

export interface Browsing {
  readonly game?: string;
  readonly order?: Order;
  readonly search?: string;
  /** A whole name. */
  readonly author?: string;
  readonly difficulty?: Difficulty;
  readonly show?: Selection;
  readonly limit?: number;
  readonly cursor?: number;
}

type Paging = Parameters<typeof pageOf>[1];

interface Plan extends Browsing {
  /** Whether to go through the table, and not an index. */
  readonly isScanned?: boolean;
}

function selected(db: Database, { show, isScanned }: Plan, visitor: Visitor): Publications {
  // PostgreSQL refuses an empty list, and no owner is empty.
  const owners = ['', ...ownersOf(visitor)];
  const [device, player_id] = [visitor.device ?? '', visitor.player?.id ?? ''];
  const mine = keptPublications(db).where((eb) =>
    eb('player_id', '=', player_id).or(eb.and({ device, player_id: null })),
  );
  const listed = publicPublications(db, isScanned);
  if (show === 'mine') return mine;
  if (show === 'featured') return listed.where('featured', '=', sql.lit(1));
  if (show === 'favourites') {
    const picks = db.selectFrom('arcade_picks').select('level').where('owner', 'in', owners);
    return playablePublications(db).where('level', 'in', picks.where('kind', '=', 'favourite'));
  }
  if (show === undefined) return listed;
  const cleared = db.selectFrom('arcade_tries').select('level');
  const won = db.selectFrom('runs').select('level').where('won', '=', 1);
  return listed.where('mask', 'is', null).where(
    'level',
    'not in',
    mine
      .clearSelect()
      .select('level')
      .unionAll(cleared.where('device', '=', device).where('cleared', '=', 1))
      .unionAll(won.where('player_id', '=', player_id)),
  );
}

function matching(db: Database, query: Plan, visitor: Visitor): Publications {
  const { game, order = 'newest', search, author, difficulty } = query;
  let found = selected(db, query, visitor);
  if (game !== undefined) found = found.where('game', '=', game);
  if (author !== undefined) found = found.where('author_words', '=', fold(author.trim()));
  if (difficulty !== undefined) {
    const easier = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(difficulty) - 1];
    found = found
      .where('hardness', '>', easier ? hardestOf(easier) : UNRATED)
      .where('hardness', '<=', hardestOf(difficulty));
  }
  if (search) found = mentioning(found, search);
  return order === 'newest' ? found : found.orderBy(ORDER_COLUMNS[order], 'desc');
}

/** A search reads the table through once: to find a few levels, or else to count many, which an index then orders. */
async function searched(
  db: Database,
  query: Browsing,
  visitor: Visitor,
  paging: Paging,
): ReturnType<typeof pageOf> {
  const scanned = matching(db, { ...query, isScanned: true }, visitor);
  const some = await scanned
    .clearOrderBy()
    .clearSelect()
    .select('level')
    .limit(FEW_FOUND)
    .execute();
  if (some.length === FEW_FOUND) return pageOf(matching(db, query, visitor), paging, scanned);
  return pageOf(scanned.where('level', 'in', ['', ...some.map(({ level }) => level)]), paging);
}

export async function browse(query: Browsing, visitor: Visitor): Promise<CommunityPage> {
  const { game, search: text = '', cursor: offset = 0 } = query;
  if (game !== undefined) await loadGame(game);
  checkLimit('The search', text.length, LONGEST_SEARCH, 'characters');
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  const paging = { limit, offset };
  const { rows, total } = await withDatabase((db) =>
    text ? searched(db, query, visitor, paging) : pageOf(matching(db, query, visitor), paging),
  );
  const next = offset + limit < total ? String(offset + limit) : null;
  const entries = rows.map((row) => toPublished(row, visitor));
  return { entries, total, next, publishing: isPublishingOn() };
}
