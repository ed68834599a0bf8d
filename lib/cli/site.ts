import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { startGeneration } from '@/lib/server/cups/generation-thread';
import { stampAddress } from '@/lib/server/http/address';
import { startPainting } from '@/lib/server/previews/thread';
import { openRaces } from '@/lib/server/races/gateway';
import { startThreads, type Threads } from '@/lib/server/verification/threads';
import { setVerifier } from '@/lib/server/verification/verify';
import { databaseName, packageRoot } from '@/lib/server/settings';
import { checkDatabase, closeDatabase } from '@/lib/server/storage/database';
import { systemCause } from '@/lib/server/disk/text-file';
import { Failure } from './terminal';
import { Unfit, causeOf } from '../server/storage/faults';

/** Once the server is told to stop, requests have this long to finish after the last verification. */
const GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 50;
/** Longer than any load balancer's, of which Google's is the longest, so that it never reuses a closing connection. */
const KEEP_ALIVE_MS = 620_000;

export interface Site {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port`
        : `Cannot listen on ${host}, port ${port}: ${systemCause(error)}`;
    throw new Failure('cannot-listen', message);
  }
}

async function prepareNext(dir: string, { address, port }: AddressInfo): Promise<RequestListener> {
  if (!existsSync(path.join(dir, '.next/BUILD_ID'))) {
    throw new Failure('not-built', `The site is not built. Run "npm run build" in ${dir}`);
  }
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const app = next({ dev: false, dir, hostname: address, port });
  await app.prepare();
  return app.getRequestHandler();
}

/** Next answers a broken escape such as `%zz` with a 500, as if the fault were ours. */
function refuseBrokenPath({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
  try {
    decodeURIComponent(url.replace(/\?.*/s, ''));
    return false;
  } catch {
    const error = { code: 'malformed', message: 'The path has a broken % escape' };
    response.writeHead(400, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }));
    return true;
  }
}

/** Stops listening, lets requests finish, and drops each kept-alive connection as it falls idle. */
async function drain(server: Server, threads?: Threads): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  const sweep = setInterval(() => {
    server.closeIdleConnections();
    if (threads?.isWorking()) deadline.refresh();
  }, IDLE_SWEEP_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Serves the built site. A database that cannot be reached is only a warning: the games need none. */
export async function openSite(
  host: string,
  port: number,
  warn: (message: string) => void,
): Promise<Site> {
  // With much memory to spare, V8 lets its heaps grow fourfold before it collects large bodies.
  setFlagsFromString('--heap-growing-percent=30');
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  // The port comes first, so that one in use is reported at once. Early requests wait for Next.
  const address = await listen(server, host, port);
  const handler = prepareNext(path.resolve(packageRoot()), address);
  server.on('request', (request, response) => {
    if (refuseBrokenPath(request, response)) return;
    stampAddress(request);
    handler.then((handle) => handle(request, response)).catch(() => response.destroy());
  });
  await handler.catch(async (error: unknown) => {
    await drain(server);
    throw error;
  });

  const threads = startThreads(path.resolve(packageRoot(), 'dist/rerun.js'));
  setVerifier(threads.verify);
  const stopGeneration = startGeneration(path.resolve(packageRoot(), 'dist/generators.js'));
  const stopPainting = startPainting(path.resolve(packageRoot(), 'dist/paint.js'));
  const closeRaces = openRaces(server);
  async function close(): Promise<void> {
    await Promise.all([drain(server, threads), closeRaces()]);
    await Promise.all([stopGeneration(), stopPainting(), threads.close()]);
    await closeDatabase();
  }
  await checkDatabase().catch(async ({ cause }: Error) => {
    if (cause instanceof Unfit) {
      await close();
      throw new Failure('database', `${databaseName()} cannot be served. ${cause.message}`);
    }
    warn(`Scores cannot be kept in ${databaseName()} for now: ${causeOf(cause)}`);
  });
  return { address, close };
}
