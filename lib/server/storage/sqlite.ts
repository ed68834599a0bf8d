import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely';
import type Libsql from 'libsql';
import { loadDriver } from './native';
import type { Connection, Schema } from './schema';

/** Kysely migrates SQLite outside a transaction, where a crash would leave half a schema for good. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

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

  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }

  override createDriver(): Driver {
    return new WaitingDriver({ database: this.database });
  }
}

/** Binding a boolean makes libsql abort the whole process. */
const bindable = (values: readonly unknown[]): unknown[] =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));

function adapt(native: Libsql.Database): SqliteDatabase {
  return {
    close: () => void native.close(),
    prepare(sql) {
      // SQLite rolls back by itself when the disk is full. A second rollback would hide that cause.
      const statement = native.prepare(
        sql === 'rollback' && !native.inTransaction ? 'select 1' : sql,
      );
      return {
        reader: statement.reader,
        all: (values) => statement.all(bindable(values)),
        run: (values) => statement.run(bindable(values)),
        iterate: (values) => statement.iterate(bindable(values)),
      };
    },
  };
}

const inodeOf = (file: string): bigint | undefined =>
  statSync(/* turbopackIgnore: true */ file, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * Opens an embedded database, making it and its folder if need be. A `wal` journal lets readers and
 * a writer work at once, and `delete` keeps all in the one file.
 */
export function openSqlite(file: string, journal: 'wal' | 'delete'): Connection {
  mkdirSync(path.dirname(file), { recursive: true });
  const native = new (loadDriver('libsql') as typeof Libsql)(file);
  try {
    native.exec(`pragma busy_timeout = 5000; pragma journal_mode = ${journal}`);
    native.exec('pragma foreign_keys = on');
  } catch (error) {
    native.close();
    throw error;
  }
  const inode = inodeOf(file);
  return {
    db: new Kysely<Schema>({ dialect: new SharedFileDialect(adapt(native)) }),
    // SQLite goes on writing to a file that has been deleted or replaced, and reports success.
    isStale: () => inodeOf(file) !== inode,
  };
}
