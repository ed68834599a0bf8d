/** What a player takes away: their bests to another device, and all their data as a file. */

import { sql } from 'kysely';
import type { KeptRun, KeptRunsPage } from '@/lib/api/players';
import type { Replay } from '@/lib/engine/replay';
import { isoTime } from '../clock';
import { picksBy } from '../community/picks';
import { toPublished } from '../community/view';
import { trophiesOf } from '../cups/trophies';
import { storedText } from '../levels/stored';
import { readIdCursor } from '../paging';
import { offeredListing, toSummary } from '../runs';
import { withDatabase } from '../storage/database';
import { allPublications } from '../storage/publications';
import { allRuns, fairRuns, findReplay, type RunFacts } from '../storage/runs';
import type { SignedIn } from '../visitor';
import { devicesOf } from './sign-in';

/** A page ends at whichever it reaches first. */
const PAGE = { runs: 200, characters: 1024 * 1024 };

async function replayOf({ id }: RunFacts): Promise<Replay | undefined> {
  const text = await withDatabase((db) => findReplay(db, id));
  return text === undefined ? undefined : (JSON.parse(text) as Replay);
}

/** On each board, the player's best run with each medal and each set of badges. */
function listKept(playerId: string, after: string): Promise<RunFacts[]> {
  const place = sql<number>`row_number() over (
    partition by game, level, level_hash, rules, medal, badges order by standing, ticks, id)`;
  return withDatabase((db) => {
    const own = fairRuns(db).where('player_id', '=', playerId);
    const placed = own.clearSelect().select(['id', place.as('place')]);
    const kept = db.selectFrom(placed.as('placed')).select('id').where('place', '=', 1);
    const rest = allRuns(db).where('id', 'in', kept).where('id', '>', after);
    return rest
      .orderBy('id')
      .limit(PAGE.runs + 1)
      .execute();
  });
}

export async function keptRuns(visitor: SignedIn, cursor?: string): Promise<KeptRunsPage> {
  const found = await listKept(visitor.player.id, cursor ? readIdCursor(cursor) : '');
  const runs: KeptRun[] = [];
  let characters = 0;
  for (const run of found) {
    if (runs.length === PAGE.runs || characters > PAGE.characters) {
      return { runs, next: runs.at(-1)?.id ?? null };
    }
    const inputs = (await replayOf(run))?.inputs ?? '';
    // 1.0.0 did not store the outcome, but most boards take only wins.
    const won = run.won ?? (await offeredListing(run))?.terms.mustWin;
    runs.push({ ...toSummary(run, visitor), won: Boolean(won), inputs });
    characters += inputs.length;
  }
  return { runs, next: null };
}

/** A JSON array, in pieces. */
async function* listOf<Row>(
  rows: readonly Row[],
  read: (row: Row) => Promise<object>,
): AsyncGenerator<string> {
  yield '[';
  for (const [place, row] of rows.entries()) {
    yield `${place > 0 ? ',' : ''}\n${JSON.stringify(await read(row))}`;
  }
  yield '\n]';
}

/** One JSON object, in pieces, so that only one replay or level is in memory at a time. */
export async function exportOf(visitor: SignedIn): Promise<AsyncGenerator<string>> {
  const { id, name, role, created_at } = visitor.player;
  const { runs, levels, cups, reports, picks } = await withDatabase(async (db) => ({
    runs: await allRuns(db).where('player_id', '=', id).orderBy('id').execute(),
    levels: await allPublications(db).where('player_id', '=', id).orderBy('created_at').execute(),
    cups: await db
      .selectFrom('cup_members')
      .innerJoin('arcade_cups', 'arcade_cups.id', 'cup_members.cup_id')
      .select(['id', 'name', 'organiser', 'removed'])
      .where('player_id', '=', id)
      .execute(),
    picks: await picksBy(db, id),
    reports: await db
      .selectFrom('moderation_reports')
      .select(['kind', 'subject', 'reason'])
      .where('reporter', '=', id)
      .execute(),
  }));
  const player = { id, name, role, createdAt: isoTime(created_at) };
  const head = {
    kind: 'statecade-player',
    format: 1,
    player,
    devices: await devicesOf(visitor),
    cups,
    trophies: await trophiesOf(id, true),
    reports,
    picks: picks.map(({ kind, level }) => ({ kind, level })),
  };
  return (async function* () {
    yield `${JSON.stringify(head).slice(0, -1)},\n"runs":`;
    yield* listOf(runs, async (run) => ({
      ...toSummary({ ...run, masked: 0 }, visitor),
      replay: await replayOf(run),
    }));
    yield ',\n"levels":';
    yield* listOf(levels, async (level) => ({
      ...toPublished({ ...level, masked: 0, mask: null }, visitor),
      status: level.status,
      ...(await storedText(level)),
    }));
    yield '}\n';
  })();
}
