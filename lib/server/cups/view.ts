/** A cup as the API gives it. */

import { sql } from 'kysely';
import { awardHeld } from '@/lib/api/awards';
import { MASK } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import type { Cup, CupLevel, CupSummary, Standing } from '@/lib/api/cups';
import { kindOf } from '@/lib/api/level-source';
import { formatResult } from '@/lib/engine/display';
import { isoTime, now } from '../clock';
import { pageRows } from '../paging';
import { shownName } from '../moderation/masks';
import { bylineOf, offeredListing } from '../runs';
import { isMasked } from '../storage/authors';
import { ALL_TIME, cupView } from '../storage/best-rows';
import { countMembers, isDay, levelsOf, membershipOf, stateOf } from '../storage/cups';
import type { StoredCup, StoredCupLevel } from '../storage/cups';
import { inSnapshot, withDatabase } from '../storage/database';
import { findPlayer } from '../storage/players';
import { allRuns, type RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';
import { isOwn, ownersOf, type Visitor } from '../visitor';
import { canManage } from './access';
import { settleClosedCups, talliesOf } from './standings';
import { firstRunOf, type Tally } from './tally';

const DEFAULT_PAGE_ROWS = 100;
const NEWEST_MEMBERS = 100;

export async function summaryOf(db: Database, cup: StoredCup): Promise<CupSummary> {
  const organiser = cup.organiser === null ? undefined : await findPlayer(db, cup.organiser);
  return {
    id: cup.id,
    name: cup.masked ? MASK : cup.name,
    opensAt: isoTime(cup.opens_at),
    closesAt: isoTime(cup.closes_at),
    state: stateOf(cup),
    private: Boolean(cup.private),
    organiser: organiser ? shownName(organiser) : null,
    members: await countMembers(db, cup.id),
  };
}

/** It leaves out a player whose account has been deleted since the cup closed. */
export async function named(
  db: Database,
  page: readonly Tally[],
  visitor: Visitor,
): Promise<Standing[]> {
  if (page.length === 0) return [];
  const runs = await allRuns(db).where('id', 'in', page.map(firstRunOf)).execute();
  const byId = new Map(runs.map((run) => [run.id, run]));
  return page.flatMap((each) => {
    const run = byId.get(firstRunOf(each));
    return run ? { ...each, ...bylineOf(run), mine: isOwn(visitor, run), id: run.player_id } : [];
  });
}

/** The signed-in player's runs that count or, for a guest, those under the name last played on this device. */
async function ownRuns(db: Database, cup: StoredCup, visitor: Visitor): Promise<RunFacts[]> {
  const [owner] = ownersOf(visitor);
  if (owner === undefined) return [];
  const bests = db
    .selectFrom('bests')
    .select('run_id')
    .where((eb) => eb.and({ owner, view: cupView(cup.id), week: ALL_TIME }));
  const runs = await allRuns(db).where('id', 'in', bests).orderBy('id', 'desc').execute();
  return runs.filter(({ name }) => name === runs[0]?.name);
}

async function waitingIn(db: Database, cup: StoredCup): Promise<Cup['waiting']> {
  const newest = db
    .selectFrom('cup_members')
    .select(['player_id', 'joined_at'])
    .where((eb) => eb.and({ cup_id: cup.id, removed: 0 }))
    .orderBy('joined_at', 'desc')
    .limit(NEWEST_MEMBERS);
  const rows = await db
    .selectFrom(newest.as('newest'))
    .innerJoin('claimed_players', 'claimed_players.id', 'newest.player_id')
    .select(['id', 'name', isMasked(sql.ref('claimed_players.name')).as('masked')])
    .select(
      sql<string | null>`(select id from runs where runs.cup_id = ${cup.id}
      and runs.player_id = newest.player_id and flag is not null limit 1)`.as('flagged'),
    )
    // With its limit, PostgreSQL probes the index for each member instead of reading all the cup's runs.
    .where(
      sql<boolean>`(select 1 from runs where runs.cup_id = ${cup.id}
        and runs.player_id = newest.player_id and counts = 1 and flag is null limit 1) is null`,
    )
    .where(sql<boolean>`player_id not in (select subject from moderation_bans)`)
    .orderBy('joined_at', 'desc')
    .execute();
  return rows.map((row) => ({ id: row.id, name: shownName(row), flagged: row.flagged }));
}

/** A published level's title may have been masked, or the level hidden, since the cup was made. */
async function nameToday({ game, level }: StoredCupLevel, stored: Listing): Promise<string> {
  if (kindOf(level) !== 'published') return stored.name;
  return (await offeredListing({ game, level }))?.name ?? 'A withdrawn level';
}

async function levelOf(
  cup: StoredCup,
  level: StoredCupLevel,
  own: { run?: RunFacts; place?: number },
): Promise<CupLevel> {
  const { game } = level;
  const isHidden = level.seed !== null && now() < cup.opens_at;
  if (isHidden || level.listing === null)
    return { game, id: null, name: null, marks: null, own: null };
  const listing = JSON.parse(level.listing) as Listing;
  const { run, place } = own;
  return {
    ...{ game, id: level.level, name: await nameToday(level, listing), marks: listing.marks },
    own:
      run && place
        ? { place, result: formatResult(listing.terms, run), award: awardHeld(listing, run) }
        : null,
  };
}

export interface Paging {
  readonly limit?: number;
  readonly cursor?: number;
}

/** `cup` must be one that the visitor may see. */
export async function viewOf(cup: StoredCup, visitor: Visitor, paging: Paging = {}): Promise<Cup> {
  const [offset = 0, limit] = [paging.cursor, pageRows(paging.limit ?? DEFAULT_PAGE_ROWS)];
  if (stateOf(cup) === 'closed') await settleClosedCups();
  const { levels, runs, ...read } = await withDatabase((pool) =>
    inSnapshot(pool, async (db) => {
      const levels = await levelsOf(db, cup.id);
      const all = cup.cancelled ? [] : await talliesOf(db, cup, levels);
      const runs = await ownRuns(db, cup, visitor);
      const ids = new Set(runs.map(({ id }) => id));
      const own =
        ids.size > 0 && all.find(({ places }) => places.some((each) => each && ids.has(each.run)));
      return {
        ...(await summaryOf(db, cup)),
        ...{ levels, runs },
        standings: await named(db, all.slice(offset, offset + limit), visitor),
        total: all.length,
        next: offset + limit < all.length ? String(offset + limit) : null,
        own: (await named(db, own ? [own] : [], visitor))[0] ?? null,
        waiting: await waitingIn(db, cup),
        membership: await membershipOf(db, cup.id, visitor.player?.id),
      };
    }),
  );
  const shown = levels.map((level) => {
    const counted = read.own?.places[level.place];
    return levelOf(cup, level, {
      run: runs.find(({ id }) => id === counted?.run),
      place: counted?.place,
    });
  });
  return {
    ...read,
    now: isoTime(now()),
    levels: await Promise.all(shown),
    canManage: !isDay(cup) && (await canManage(cup, visitor)),
    joinCode: cup.join_code,
  };
}
