import { mkdirSync, statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely';
import type Libsql from 'libsql';
import { loadDriver } from './native';
import type { Connection, Schema } from './schema';
import { isLocked } from './faults';

/** A transaction that reads and then writes fails at once if another process wrote in between. */
class WaitingDriver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

class SharedFileDialect extends SqliteDialect {
  constructor(private readonly database: SqliteDatabase) {
    super({ database });
  }

  override createDriver(): Driver {
    return new WaitingDriver({ database: this.database });
  }
}

/** Binding a boolean makes libsql abort the whole process. */
const bindable = (values: readonly unknown[]): unknown[] =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));

const TRANSACTION_STEP = /^(begin|begin immediate|commit|rollback)$/;

/** libsql leaves a prepared statement open when it meets a lock, and then nothing commits. */
function adapt(native: Libsql.Database, onJammed: () => void): SqliteDatabase {
  function watched<Answer>(step: () => Answer): Answer {
    try {
      return step();
    } catch (error) {
      if (isLocked(error)) onJammed();
      throw error;
    }
  }
  /** Locks are met here as a rule, and `exec` leaves nothing open. */
  function execute(sql: string): { changes: number; lastInsertRowid: number } {
    // SQLite rolls back by itself when the disk is full. A second rollback would hide that cause.
    if (sql !== 'rollback' || native.inTransaction) native.exec(sql);
    return { changes: 0, lastInsertRowid: 0 };
  }
  return {
    close: () => void native.close(),
    prepare(sql) {
      if (TRANSACTION_STEP.test(sql)) {
        return {
          reader: false,
          run: () => execute(sql),
          all: () => [],
          iterate: () => [].values(),
        };
      }
      const statement = native.prepare(sql);
      return {
        reader: statement.reader,
        all: (values) => watched(() => statement.all(bindable(values))),
        run: (values) => watched(() => statement.run(bindable(values))),
        iterate: (values) => statement.iterate(bindable(values)),
      };
    },
  };
}

/**
 * libsql closes a file only when its last statement has been garbage collected, and Windows neither
 * renames nor deletes a file that is open.
 */
export async function releaseFiles(): Promise<void> {
  setFlagsFromString('--expose-gc');
  await setImmediate();
  (runInNewContext('gc') as () => void)();
  await setImmediate();
}

/** With less than this free, the next few writes would fail. */
const LEAST_FREE_BYTES = 256 * 1024;

function hasRoom(file: string): boolean {
  const { bavail, bsize } = statfsSync(/* turbopackIgnore: true */ file);
  return bavail * bsize >= LEAST_FREE_BYTES;
}

const inodeOf = (file: string): bigint | undefined =>
  statSync(/* turbopackIgnore: true */ file, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * Opens an embedded database, making it and its folder if need be. A `wal` journal lets readers and
 * a writer work at once, and `delete` keeps all in the one file. The whole thread stands still for
 * up to `lockWaitMs` while another process holds the lock.
 */
export function openSqlite(file: string, journal: 'wal' | 'delete', lockWaitMs = 0): Connection {
  mkdirSync(path.dirname(file), { recursive: true });
  const native = new (loadDriver('libsql') as typeof Libsql)(file);
  try {
    native.exec(`pragma busy_timeout = ${lockWaitMs}; pragma journal_mode = ${journal}`);
    native.exec('pragma foreign_keys = on');
  } catch (error) {
    native.close();
    throw error;
  }
  const inode = inodeOf(file);
  let isJammed = false;
  const dialect = new SharedFileDialect(adapt(native, () => (isJammed = true)));
  const db = new Kysely<Schema>({ dialect });
  return {
    db,
    // SQLite goes on writing to a file that has been deleted or replaced, and reports success.
    isStale: () => isJammed || inodeOf(file) !== inode,
    checkFit: () => Promise.resolve(),
    hasRoom: () => hasRoom(file),
    async close() {
      await db.destroy();
      // Kysely closes only a database that it has used.
      if (native.open) native.close();
    },
  };
}
