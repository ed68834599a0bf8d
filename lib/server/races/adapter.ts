/** Socket.IO's PostgreSQL adapter, by which the processes on one database reach each other. */

import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { LONG_MESSAGES } from '../storage/migrations/rooms';

const PATIENCE_MS = 5000;
/** NOTIFY takes under 8,000 bytes. */
const LONGEST_NOTICE = 7900;

/** A failed query or connection is reported where it was used. Unheard, this event would end the process. */
const ignore = (): void => undefined;

export interface Bridge {
  readonly adapter: ReturnType<typeof createAdapter>;
  close(): Promise<void>;
}

/** `url` must lead straight to PostgreSQL, since LISTEN lasts as long as its connection. */
export function openBridge(url: string): Bridge {
  const settings = { connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true };
  // One connection sends everything, which keeps the messages in order.
  const sender = new pg.Pool({ ...settings, max: 1, query_timeout: PATIENCE_MS });
  sender.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  let listener: pg.Client | undefined;
  let isClosed = false;
  const never = new Promise<never>(ignore);
  /** The adapter never gives a broken listener back, so a pool would run out of them. */
  async function connect(): Promise<pg.Client & { release(): void }> {
    const client = (listener = new pg.Client(settings).on('error', ignore));
    await client.connect().catch((error: unknown) => (isClosed ? never : Promise.reject(error)));
    return isClosed ? never : Object.assign(client, { release: ignore });
  }

  const pool = { connect, query: sender.query.bind(sender) } as unknown as pg.Pool;
  return {
    adapter: createAdapter(pool, {
      channelPrefix: 'statecade',
      tableName: LONG_MESSAGES,
      payloadThreshold: LONGEST_NOTICE,
    }),
    async close() {
      isClosed = true;
      await Promise.allSettled([listener?.removeAllListeners('end').end(), sender.end()]);
    },
  };
}
