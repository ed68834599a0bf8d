/** Runs judged and stored as a submission's are, but without being played. */

import { sql } from 'kysely';
import type { Game } from '@/lib/engine/game';
import { firstTicks, type Hold } from '@/lib/engine/input';
import { runReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { evidenceOf } from '@/lib/server/fairness/evidence';
import { judge, remember, type Suspect, type Verdict } from '@/lib/server/fairness/judge';
import { createFingerprints } from '@/lib/server/storage/migrations/fingerprints';
import { openPostgres } from '@/lib/server/storage/postgres';
import type { Database } from '@/lib/server/storage/schema';
import { openSqlite } from '@/lib/server/storage/sqlite';
import { createDatabase } from '@/tests/support/postgres';
import { shippedLevels } from '@/tests/support/shipped';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Course } from '@/lib/engine/course';

/** A new database with the fingerprints' tables, and only the columns of `runs` that the check reads. */
export async function openScratch(
  onPostgres: boolean,
): Promise<{ db: Database; close(): Promise<void> }> {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-'));
  const postgres = onPostgres ? await createDatabase() : undefined;
  const connection = postgres
    ? openPostgres(postgres.url, 0)
    : openSqlite(path.join(folder, 'scratch.db'), 'wal');
  const { db } = connection;
  await sql`create table runs (id text primary key, device text not null, player_id text)`.execute(
    db,
  );
  await createFingerprints(db);
  return {
    db,
    async close() {
      await connection.close();
      await postgres?.drop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export interface Solved {
  readonly game: Game;
  readonly level: string;
  readonly level_hash: string;
  readonly course: Course;
  /** The stored solution, cut at its win. */
  readonly holds: Hold[];
}

export async function solvedLevels(gameId: string): Promise<Solved[]> {
  const game = await loadGame(gameId);
  return (await shippedLevels(gameId)).map(({ id, course, replay, holds }) => ({
    game,
    level: id,
    level_hash: course.hash,
    course,
    holds: firstTicks(holds, runReplay(game, course, replay).ticks),
  }));
}

export type Board = Pick<Solved, 'game' | 'level' | 'level_hash'>;

let serial = 0;

/** A board with no runs and no stored solution. */
export const newBoard = (game: Game): Board => ({
  game,
  level: 'unshipped',
  level_hash: `board ${++serial}`,
});

const idOf = (number: number): string => String(number).padStart(24, '0');

/** By default the sender is a guest on a device of their own. */
export function runOn(board: Board, sender: Partial<Suspect> = {}): Suspect & { id: string } {
  const id = idOf(++serial);
  const { game, level, level_hash } = board;
  return { id, game: game.about.id, level, level_hash, device: id, player_id: null, ...sender };
}

export async function insertRun(db: Database, run: Suspect & { id: string }): Promise<void> {
  await sql`insert into runs values (${run.id}, ${run.device}, ${run.player_id})`.execute(db);
}

export async function post(
  db: Database,
  board: Board,
  holds: readonly Hold[],
  sender?: Partial<Suspect>,
): Promise<Verdict & { id: string }> {
  const [run, evidence] = [runOn(board, sender), evidenceOf(board.game, holds)];
  const verdict = await judge(db, run, evidence);
  await insertRun(db, run);
  await remember(db, run, evidence);
  // The embedded driver frees its statements only when the event loop turns.
  await new Promise(setImmediate);
  return { ...verdict, id: run.id };
}
