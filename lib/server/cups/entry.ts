/** Which cup a run is entered in, and whether it counts there. */

import type { CupReceipt } from '@/lib/api/boards';
import { isGenerated } from '@/lib/api/level-source';
import { Refusal } from '@/lib/engine/refusal';
import { oneLine } from '@/lib/engine/text/plain';
import type { Evidence } from '../fairness/evidence';
import { isResent } from '../fairness/resent';
import { ownerOf } from '../storage/authors';
import { ALL_TIME, cupView, guestOf } from '../storage/best-rows';
import {
  findCup,
  findGenerated,
  isDay,
  isSealed,
  levelsOf,
  membershipOf,
  stateOf,
} from '../storage/cups';
import type { StoredCup } from '../storage/cups';
import { newId } from '../storage/ids';
import { placeOf } from '../storage/ranks';
import { allRuns, type NewRun, type RunFacts, type Runs } from '../storage/runs';
import type { Database, RunRow } from '../storage/schema';
import { noSuchCup } from './access';

type Entry = Pick<RunRow, 'cup_id' | 'counts'>;

const NO_CUP: Entry = { cup_id: null, counts: 0 };

const NOT_OPEN = {
  upcoming: 'The cup has not opened yet',
  closed: 'The cup has closed',
  cancelled: 'The cup was cancelled',
};

/** While a generated level's own cup is open, every run of it goes there, so that every one is sealed. */
async function cupFor(db: Database, run: NewRun, asked?: string): Promise<StoredCup | undefined> {
  const own = isGenerated(run.level) ? (await findGenerated(db, run))?.cup : undefined;
  if (own && isSealed(own)) return own;
  if (asked === undefined) return undefined;
  const cup = await findCup(db, oneLine(asked));
  if (!cup) throw noSuchCup();
  // A run that misses its day is kept as practice.
  return isDay(cup) ? undefined : cup;
}

async function checkEntry(db: Database, cup: StoredCup, run: NewRun): Promise<void> {
  if (!isDay(cup) && (await membershipOf(db, cup.id, run.player_id)) !== 'member') {
    throw new Refusal('forbidden', 'Only a member of the cup, signed in, can enter a run in it');
  }
  const state = stateOf(cup);
  if (state !== 'open') throw new Refusal('forbidden', NOT_OPEN[state]);
  const { game, level, level_hash, rules } = run;
  const found = (await levelsOf(db, cup.id)).find(
    (each) => each.game === game && each.level === level,
  );
  if (!found) throw new Refusal('forbidden', 'That level is not in the cup');
  if (found.level_hash !== level_hash || found.rules !== rules) {
    throw new Refusal('forbidden', 'The cup plays another version of that level');
  }
}

/** The runs that cannot be made to count by sending them again: those from before the cup, and those taken out of it. */
function barredFrom(db: Database, cup: StoredCup): Runs {
  // A cup may be dated from before it was made.
  const opened = Math.max(cup.opens_at, cup.created_at);
  return allRuns(db).where((eb) =>
    eb('created_at', '<', opened).or(eb.and({ cup_id: cup.id, counts: 0 })),
  );
}

/** Refuses a run that may not enter the cup that it asks for. Call it in a transaction that holds `lockEntry`. */
export async function entryFor(
  db: Database,
  run: NewRun,
  evidence: Evidence,
  asked?: string,
): Promise<Entry> {
  const cup = await cupFor(db, run, asked);
  if (!cup) return NO_CUP;
  await checkEntry(db, cup, run);
  await db
    .updateTable('cup_levels')
    .set({ revision: newId() })
    .where((eb) => eb.and({ cup_id: cup.id, game: run.game, level: run.level }))
    .execute();
  const isOld = !isDay(cup) && (await isResent(db, run, evidence, barredFrom(db, cup)));
  return { cup_id: cup.id, counts: isOld ? 0 : 1 };
}

/** What a receipt says of cups: nothing, for an ordinary run. */
export async function cupOutcome(
  db: Database,
  run: RunFacts,
): Promise<{ cup?: CupReceipt; practice?: true }> {
  const { cup_id: id, flag, counts } = run;
  if (id === null) return isGenerated(run.level) ? { practice: true } : {};
  const ranking = { ...run, view: cupView(id), week: ALL_TIME };
  const place = await placeOf(db, ranking, { owner: ownerOf(run), guest: guestOf(run) });
  return { cup: { id, status: flag ? 'flagged' : counts ? 'counted' : 'earlier', place } };
}
