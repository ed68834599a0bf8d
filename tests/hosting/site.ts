import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { BOARD } from '@/tests/support/replays';
import { serve } from '@/tests/support/serve';

export const DATABASES = POSTGRES ? ['embedded', 'PostgreSQL'] : ['embedded'];

/** An empty database for this test, and a way to start servers on it. All is cleared up after. */
export async function hostOn(kind: string) {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-'));
  const postgres = kind === 'PostgreSQL' ? await createDatabase() : undefined;
  const settings = {
    STATECADE_DATA: folder,
    STATECADE_RATE_LIMIT: '0',
    DATABASE_URL: postgres?.url,
  };
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await postgres?.drop();
    await rm(folder, { recursive: true, force: true });
  });
  async function start(args = [], env = {}) {
    const server = await serve(args, { env: { ...settings, ...env } });
    servers.push(server);
    return server;
  }
  return { folder, postgres, settings, start };
}

export const send = (url: string, body: unknown, headers = {}) =>
  fetch(`${url}/api/scores`, { method: 'POST', body: JSON.stringify(body), headers });

export async function wholeBoard(url: string) {
  const entries = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await (await fetch(`${url}${BOARD}?limit=100&cursor=${cursor}`)).json();
    entries.push(...page.entries);
    cursor = page.next;
  }
  return entries;
}
