/** What each `statecade admin` command does. It is loaded late, with the database's drivers. */

import { open } from 'node:fs/promises';
import type { Listing } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { counted, formatTime } from '@/lib/engine/display';
import { Refusal } from '@/lib/engine/refusal';
import { backUp, restore } from '@/lib/server/admin/backup';
import { recordOf, runsAsCsv, runsAsJson } from '@/lib/server/admin/export';
import {
  removeBoard,
  removeLevel,
  removePlayer,
  removeRun,
  type Removed,
} from '@/lib/server/admin/removal';
import type { Counts } from '@/lib/server/admin/tables';
import { systemCause } from '@/lib/server/disk/text-file';
import { addEntry } from '@/lib/server/moderation/log';
import { databaseName } from '@/lib/server/settings';
import { inSnapshot, withConnection } from '@/lib/server/storage/database';
import { lockBoards } from '@/lib/server/storage/locks';
import { migrate } from '@/lib/server/storage/migrations';
import { pageOf, playablePublications } from '@/lib/server/storage/publications';
import { allRuns, latest } from '@/lib/server/storage/runs';
import type { Database } from '@/lib/server/storage/schema';
import { Failure, type Terminal } from './terminal';
import { isDamage, causeOf } from '../server/storage/faults';

const BYTE_ORDER_MARK = '\uFEFF';

const holdings = ({ runs, publications }: Counts): string =>
  `${counted(runs, 'run')} and ${counted(publications, 'published level')}`;

export function databaseFailed(error: unknown): never {
  if (error instanceof Refusal || error instanceof Failure) throw error;
  const advice = isDamage(error) ? '. "statecade admin restore" puts a backup in its place' : '';
  throw new Failure(
    'database',
    `The database in ${databaseName()} failed: ${causeOf(error)}${advice}`,
  );
}

/** It opens the database itself, which may be damaged. */
export async function restoreBackup(terminal: Terminal, file: string): Promise<void> {
  const restored = await restore(file).catch(databaseFailed);
  terminal.answer(restored, [
    `Restored ${holdings(restored)} to ${databaseName()}`,
    ...(restored.replaced ? [`What it held before is in ${restored.replaced}`] : []),
    ...(restored.damaged ? [`The database was damaged, and is now ${restored.damaged}`] : []),
  ]);
}

export class Admin {
  private constructor(
    private readonly terminal: Terminal,
    private readonly db: Database,
  ) {}

  /** Opens the database for one job, which may take as long as it needs. */
  static run(terminal: Terminal, job: (admin: Admin) => Promise<void>): Promise<void> {
    return withConnection(async ({ db }) => {
      await migrate(db);
      await job(new Admin(terminal, db));
    }).catch(databaseFailed);
  }

  async list(limit: number): Promise<void> {
    const runs = await latest(allRuns(this.db), limit);
    const { rows } = await pageOf(playablePublications(this.db), { limit });
    const levels = rows.map(({ level: id, game, name: author, plays, ...row }) => {
      const { name } = JSON.parse(row.listing) as Listing;
      return { id, createdAt: new Date(row.created_at).toISOString(), game, name, author, plays };
    });
    this.terminal.answer({ runs: runs.map(recordOf), levels }, [
      runs.length > 0 ? 'Recent runs' : `There are no runs in ${databaseName()}`,
      ...runs.map(
        ({ id, game, level, ticks, score, name }) =>
          `  ${id}  ${`${game}/${level}`.padEnd(30)} ${formatTime(ticks).padStart(9)} ${String(score).padStart(7)}  ${name}`,
      ),
      levels.length > 0 ? 'Published levels' : 'There are no published levels',
      ...levels.map(
        ({ id, game, name, author }) => `  ${id}  ${game.padEnd(9)} ${name}, by ${author}`,
      ),
    ]);
  }

  /** `target` is a run's id, a published level's id, or a board as `<game>/<level>`. */
  async remove(target: string, wholePlayer: boolean): Promise<void> {
    const [game = '', level] = target.split(/\/(.*)/s);
    const removeIn = (db: Database): Promise<Removed> => {
      if (wholePlayer) return removePlayer(db, target);
      if (level !== undefined) return removeBoard(db, game, level);
      return kindOf(target) === 'published' ? removeLevel(db, target) : removeRun(db, target);
    };
    const { line, ...removed } = await this.db.transaction().execute(async (db) => {
      await lockBoards(db);
      const { runs, levels } = await removeIn(db);
      const line = `Removed ${counted(runs, 'run')} and ${counted(levels, 'level')}`;
      await addEntry(db, null, `${line}: ${target}`);
      return { runs, levels, line };
    });
    this.terminal.answer(removed, [line]);
  }

  async export(out: string | undefined): Promise<void> {
    const { json, streams } = this.terminal;
    const unwritable = (error: unknown): never => {
      throw new Failure('unwritable', `${out} cannot be written: ${systemCause(error)}`);
    };
    const file = out === undefined ? null : await open(out, 'w').catch(unwritable);
    const write = (text: string): unknown =>
      file ? file.appendFile(text).catch(unwritable) : streams.stdout.write(text);
    try {
      // Without it, some spreadsheets read UTF-8 as another encoding.
      if (file) await write(BYTE_ORDER_MARK);
      await inSnapshot(this.db, async (db) => {
        for await (const text of json && !file ? runsAsJson(db) : runsAsCsv(db)) await write(text);
      });
    } finally {
      await file?.close();
    }
    if (file) this.terminal.answer({ file: out }, [`Wrote ${out}`]);
  }

  async backUp(file: string): Promise<void> {
    const counts = await backUp(this.db, file);
    const line = `Saved ${holdings(counts)} from ${databaseName()} to ${file}`;
    if (counts.runs === 0)
      this.terminal.note(`statecade: ${databaseName()} has no runs. Is it the right one?`);
    this.terminal.answer({ file, ...counts }, [line]);
  }
}
