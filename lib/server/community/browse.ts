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

function selected(db: Database, { show, search }: Browsing, visitor: Visitor): Publications {
  // PostgreSQL refuses an empty list, and no owner is empty.
  const owners = ['', ...ownersOf(visitor)];
  const [device, player_id] = [visitor.device ?? '', visitor.player?.id ?? ''];
  const mine = keptPublications(db).where((eb) =>
    eb('player_id', '=', player_id).or(eb.and({ device, player_id: null })),
  );
  const listed = publicPublications(db, Boolean(search));
  if (show === 'mine') return mine;
  if (show === 'featured') return listed.where('featured', '=', sql.lit(1));
  if (show === 'favourites') {
    const picks = db.selectFrom('arcade_picks').select('level').where('owner', 'in', owners);
    return playablePublications(db).where('level', 'in', picks.where('kind', '=', 'favourite'));
  }
  if (show === undefined) return listed;
  const cleared = db.selectFrom('arcade_tries').select('level');
  const won = db.selectFrom('runs').select('level').where('won', '=', 1);
  return listed
    .where('mask', 'is', null)
    .where('level', 'not in', mine.clearSelect().select('level'))
    .where('level', 'not in', cleared.where('device', '=', device).where('cleared', '=', 1))
    .where('level', 'not in', won.where('player_id', '=', player_id));
}

function matching(db: Database, query: Browsing, visitor: Visitor): Publications {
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

export async function browse(query: Browsing, visitor: Visitor): Promise<CommunityPage> {
  const { game, search = '', cursor: offset = 0 } = query;
  if (game !== undefined) await loadGame(game);
  checkLimit('The search', search.length, LONGEST_SEARCH, 'characters');
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  const { rows, total } = await withDatabase((db) =>
    pageOf(matching(db, query, visitor), { limit, offset }),
  );
  const next = offset + limit < total ? String(offset + limit) : null;
  const entries = rows.map((row) => toPublished(row, visitor));
  return { entries, total, next, publishing: isPublishingOn() };
}
