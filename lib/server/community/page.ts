/** What a published level's page is rendered with. */

import type { BoardPage } from '@/lib/api/boards';
import type { LevelPageView, Relative } from '@/lib/api/community';
import { boardPage, totalsOfEarlier } from '../boards';
import { findKept, keptLevel, publishedListing } from '../levels/published';
import { bylineOf, offeredListing } from '../runs';
import { isModerator, type Visitor } from '../visitor';
import { picksOf } from './picks';
import { toPublished } from './view';

const BOARD_ROWS = 10;

/** An unlisted level is credited by name, without the link that its author kept back. */
async function relative(game: string, id: string | null): Promise<Relative | null> {
  if (id === null) return null;
  const row = await findKept(id);
  const listing = row ? publishedListing(row) : await offeredListing({ game, level: id });
  if (!listing) return null;
  const isOpen = !listing.unlisted && row?.status !== 'withdrawn';
  return { id: isOpen ? id : null, name: listing.name, author: row ? bylineOf(row).name : null };
}

export async function levelPageOf(id: string, visitor: Visitor): Promise<LevelPageView> {
  const row = await keptLevel(id);
  const level = toPublished(row, visitor);
  const isWithdrawn = row.status === 'withdrawn';
  const board: BoardPage | null = isWithdrawn
    ? null
    : await boardPage(row.game, id, { view: 'fair', limit: BOARD_ROWS }, visitor);
  return {
    level,
    board,
    earlierTotals: board ? await totalsOfEarlier(row.game, level) : [],
    picks: await picksOf(id, visitor),
    source: await relative(row.game, row.remix_of),
    original: await relative(row.game, row.copy_of),
    canFeature: await isModerator(visitor),
  };
}
