import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';

export const BUILT_CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/** Whatever the developer has set must not reach a test's server, least of all their database. */
export function cleanEnvironment(env = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(STATECADE_|DATABASE_URL$|PORT$|NODE_ENV$)/.test(name),
  );
  return { ...Object.fromEntries(inherited), STATECADE_DAILY: 'off', ...env };
}

/** Starts `statecade serve` on a free port, unless `args` name one, and waits until it is open. */
export async function serve(args: string[], { env = {}, cli = BUILT_CLI, cwd = '.' } = {}) {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...args], {
    cwd,
    env: cleanEnvironment(env),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      if (address) resolve(address[0]);
    });
    exited.then(([status]) => reject(new Error(`The server exited with ${status}`)), reject);
  });
  return {
    url,
    pid: child.pid,
    /** Gives the exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
