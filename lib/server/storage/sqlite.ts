import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import {
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type DialectAdapter,
  type SqliteDatabase,
} from 'kysely';
import type Libsql from 'libsql';
import { dataFolder, packageRoot } from '../settings';
import type { Database, Schema } from './schema';

export interface Connection {
  readonly db: Database;
  /** Whether what is written through `db` would no longer be found after a restart. */
  isStale(): boolean;
}

/** Kysely migrates SQLite outside a transaction, where a crash would leave half a schema for good. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new AtomicAdapter();
  }
}

/** Loaded out of the bundler's sight, since it links native packages in a way that `npm pack` drops. */
function loadLibsql(): typeof Libsql {
  const manifest = path.resolve(/* turbopackIgnore: true */ packageRoot(), 'package.json');
  return process.getBuiltinModule('module').createRequire(manifest)('libsql') as typeof Libsql;
}

/** Binding a boolean makes libsql abort the whole process. */
const bindable = (values: readonly unknown[]): unknown[] =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));

function adapt(native: Libsql.Database): SqliteDatabase {
  return {
    close: () => void native.close(),
    prepare(sql) {
      const statement = native.prepare(sql);
      return {
        reader: statement.reader,
        all: (values) => statement.all(bindable(values)),
        run: (values) => statement.run(bindable(values)),
        iterate: (values) => statement.iterate(bindable(values)),
      };
    },
  };
}

function databaseFile(): string {
  return path.join(/* turbopackIgnore: true */ dataFolder(), 'statecade.db');
}

const inodeOf = (file: string): bigint | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

/** Opens the embedded database in the data folder, making both if need be. */
export function openSqlite(): Connection {
  const file = databaseFile();
  mkdirSync(path.dirname(file), { recursive: true });
  const native = new (loadLibsql())(file);
  try {
    native.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma foreign_keys = on');
  } catch (error) {
    native.close();
    throw error;
  }
  const inode = inodeOf(file);
  return {
    db: new Kysely<Schema>({ dialect: new AtomicDialect({ database: adapt(native) }) }),
    // SQLite goes on writing to a file that has been deleted or replaced, and reports success.
    isStale: () => inodeOf(databaseFile()) !== inode,
  };
}
