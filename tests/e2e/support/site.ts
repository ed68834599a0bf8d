import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { BUILT_CLI, cleanEnvironment, serve } from '@/tests/support/serve';

export interface Site {
  /** Without a final slash. */
  readonly url: string;
  /** Stops the server and starts another, at the same address and on the same data. */
  restart(meanwhile?: () => Promise<void>, env?: Record<string, string>): Promise<void>;
  /** Deletes the database. The server notices, and starts an empty one. */
  forget(): Promise<void>;
  /** Runs `statecade admin` on its data, and gives what it prints. */
  admin(...args: string[]): Promise<string>;
  close(): Promise<void>;
}

/** Serves the built arcade on a free port, with an empty database. */
export async function openSite(): Promise<Site> {
  const data = await mkdtemp(path.join(tmpdir(), 'statecade-e2e-'));
  let server = await serve(['--data', data]);
  const { url } = server;
  return {
    url,
    async restart(meanwhile, env) {
      await server.stop();
      await meanwhile?.();
      server = await serve(['--data', data, '--port', new URL(url).port], { env });
    },
    async forget() {
      for (const file of await readdir(data)) await rm(path.join(data, file), { force: true });
    },
    async admin(...args) {
      const command = [BUILT_CLI, 'admin', ...args, '--data', data];
      const options = { env: cleanEnvironment() };
      return (await promisify(execFile)(process.execPath, command, options)).stdout;
    },
    async close() {
      await server.stop();
      await rm(data, { recursive: true, force: true });
    },
  };
}
