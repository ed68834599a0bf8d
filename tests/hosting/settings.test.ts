/** @module-tag slow */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { exec } from '@/tests/support/installed';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { BUILT_CLI, cleanEnvironment } from '@/tests/support/serve';
import { winAfter } from '@/tests/support/replays';
import { hostOn, send } from './site';

const cli = (...args) => [process.execPath, BUILT_CLI, ...args];

it('lets a proxy keep scripts but no page, and outlasts its idle connections', async () => {
  const { url } = await (await hostOn('embedded')).start();
  for (const page of [
    '/',
    '/play/pizza/01-first-order',
    '/nowhere',
    '/_next/static/gone.js',
    '/sw.js',
  ]) {
    const { headers } = await fetch(url + page);
    expect(headers.get('Cache-Control'), page).toMatch(/no-cache|no-store/);
    expect(headers.get('Cache-Control'), page).not.toContain('s-maxage');
    expect(headers.get('Keep-Alive')).toBe('timeout=620');
  }
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(await (await fetch(url)).text());
  expect((await fetch(url + script)).headers.get('Cache-Control')).toContain('immutable');

  const { id } = await (await send(url, { name: 'Ada', replay: winAfter(0) })).json();
  for (const link of [`/replays/${id}`, '/play/pizza/01-first-order']) {
    for (const punctuation of ['.', ')', ').']) {
      expect(await fetch(url + link + punctuation)).toMatchObject({ status: 200, url: url + link });
    }
  }
});

it('takes an empty PORT as unset, and its address from STATECADE_HOST', async () => {
  const { settings } = await hostOn('embedded');
  const env = cleanEnvironment({ ...settings, PORT: '', STATECADE_HOST: 'no such address' });
  const child = spawn(process.execPath, [BUILT_CLI, 'serve'], { env });
  expect(String(await once(child.stderr, 'data'))).toContain('no such address, port 3000');
});

it.skipIf(process.platform === 'win32')(
  'blames a backup that cannot be written on its own file',
  async () => {
    const { folder, settings, start } = await hostOn('embedded');
    await send((await start()).url, { name: 'Ada', replay: winAfter(0) });
    const file = path.join(folder, 'full.db');
    const limited = ['bash', '-c', 'trap "" XFSZ; ulimit -f 48; exec "$@"', '-'];
    await expect(
      exec('.', [...limited, ...cli('admin', 'backup', file)], settings),
    ).rejects.toThrow(`${file} cannot be written`);
    expect((await readdir(folder)).filter((name) => name.startsWith('full'))).toEqual([]);
  },
);

it.runIf(POSTGRES)(
  'refuses to serve a LATIN1 PostgreSQL database, and still backs it up',
  async () => {
    const { folder, settings } = await hostOn('embedded');
    const latin = await createDatabase("encoding 'LATIN1' locale 'C' template template0");
    onTestFinished(latin.drop);
    const env = { ...settings, DATABASE_URL: latin.url };
    await expect(exec('.', cli('serve', '--port', '0'), env)).rejects.toThrow('encoding is LATIN1');
    await exec('.', cli('admin', 'backup', path.join(folder, 'latin.db')), env);
    expect(await readdir(folder)).toContain('latin.db');
  },
);
