/**
 * Makes the generated levels that days and cups are waiting for. It takes no lock: a level follows from
 * its stored seed and the first to be stored stands, so a kill loses only time, and a second process only helps.
 */

import { randomInt } from 'node:crypto';
import { listingOf } from '@/lib/api/catalogue';
import { readCourse } from '@/lib/engine/course';
import type { Generated } from '@/lib/engine/generator';
import { loadGame } from '@/lib/games';
import { generateLevel, type Order } from '@/lib/games/generators';
import { now } from '../clock';
import { isDailyOn } from '../settings';
import type { CupRow } from '../storage/cup-schema';
import { withDatabase, write } from '../storage/database';
import { causeOf, Unavailable } from '../storage/faults';
import { keepLevel } from '../storage/levels';
import { planDays } from './days';
import { settleClosedCups } from './standings';

export type Generate = (order: Order) => Promise<Generated>;

/** The command starts the thread, and the routes that call `catchUp` are bundled apart from it. */
const shared = globalThis as { statecadeGenerate?: Generate; statecadeMaking?: Promise<void> };

/** Without one, as under `npm run dev`, levels are made on the thread that asks. */
export function setGenerate(generate: Generate | undefined): void {
  shared.statecadeGenerate = generate;
}

interface Job extends Order {
  readonly cup_id: string;
  readonly place: number;
  readonly level: string;
}

/** Less is sooner: today, then open cups and tomorrow, then cups to come, then what has closed. */
function urgencyOf({
  join_code,
  opens_at,
  closes_at,
}: Pick<CupRow, 'join_code' | 'opens_at' | 'closes_at'>): number {
  if (closes_at <= now()) return 3;
  return Number(join_code !== null) + Number(opens_at > now());
}

const anyOf = <Item>(items: readonly Item[]): Item | undefined =>
  items[randomInt(items.length || 1)];

/** Chance picks the organiser and then the level, so that nobody holds up the rest and two processes share the work. */
async function nextJob(): Promise<Job | undefined> {
  const waiting = await withDatabase((db) =>
    db
      .selectFrom('cup_levels')
      .innerJoin('arcade_cups', 'arcade_cups.id', 'cup_levels.cup_id')
      .select(['cup_id', 'place', 'game', 'level', 'seed', 'difficulty'])
      .select(['organiser', 'join_code', 'opens_at', 'closes_at'])
      .$narrowType<{ seed: number; difficulty: number }>()
      .where('seed', 'is not', null)
      .where('level_hash', 'is', null)
      .where('cancelled', '=', 0)
      .$if(!isDailyOn(), (query) => query.where('join_code', 'is not', null))
      .execute(),
  );
  const most = waiting.reduce((least, job) => Math.min(least, urgencyOf(job)), Infinity);
  const urgent = waiting.filter((job) => urgencyOf(job) <= most);
  const organiser = anyOf([...new Set(urgent.map((job) => job.organiser))]);
  return anyOf(urgent.filter((job) => job.organiser === organiser));
}

async function store({ cup_id, place, game: gameId, level }: Job, made: Generated): Promise<void> {
  const { files, replay, result } = made;
  const game = await loadGame(gameId);
  const course = readCourse(game, files);
  const { score, ticks, jumps } = result;
  const listing = {
    ...listingOf(game, level, course, files),
    earlier: [],
    authorMark: { score, ticks, jumps },
  };
  const version = { level_hash: course.hash, rules: course.rules };
  await write(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('cup_levels')
      .set({
        ...version,
        listing: JSON.stringify(listing),
        solution: JSON.stringify({ ...replay, level }),
      })
      .where((eb) => eb.and({ cup_id, place, level_hash: null }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await keepLevel(db, { game: gameId, level, ...version }, { files });
  });
}

/** A seed that a generator fails on would hold up its day for ever, so the next one is tried. */
async function make(job: Job): Promise<void> {
  const { cup_id, place, game, seed, difficulty } = job;
  const generate = shared.statecadeGenerate ?? generateLevel;
  const made = await generate({ game, seed, difficulty }).catch(async (error: unknown) => {
    await write((db) =>
      db
        .updateTable('cup_levels')
        .set({ seed: (seed + 1) >>> 0 })
        .where((eb) => eb.and({ cup_id, place, seed, level_hash: null }))
        .execute(),
    );
    throw error;
  });
  await store(job, made);
}

async function work(): Promise<void> {
  await planDays();
  await settleClosedCups();
  for (let job = await nextJob(); job; job = await nextJob()) await make(job);
}

/** Plans the days, settles closed cups, and makes every level that is waiting. It never fails, but logs. */
export function catchUp(): Promise<void> {
  return (shared.statecadeMaking ??= work()
    .catch((error: unknown) => {
      // Each request that needs the database reports its failure already.
      if (!(error instanceof Unavailable))
        console.error(`A level could not be made: ${causeOf(error)}`);
    })
    .finally(() => (shared.statecadeMaking = undefined)));
}
