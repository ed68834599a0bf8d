/** @module-tag slow */

import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { exec } from '@/tests/support/installed';
import { RELEASES } from '@/tests/support/released';
import { BUILT_CLI } from '@/tests/support/serve';
import { DATABASES, hostOn, send } from './site';

describe.each(RELEASES)('what $version stored', ({ file, json, games }) => {
  it.each(DATABASES)('has a database that gives the same answers, on %s', async (kind) => {
    const { folder, postgres, settings, start } = await hostOn(kind);
    const restore = [process.execPath, BUILT_CLI, 'admin', 'restore', file('statecade.db')];
    if (postgres) await exec('.', restore, settings);
    else await copyFile(file('statecade.db'), path.join(folder, 'statecade.db'));
    const { url } = await start();

    const [{ name, value }] = json('browser.json').cookies;
    const get = async (route) =>
      (await fetch(url + route, { headers: { cookie: `${name}=${value}` } })).json();
    for (const [route, answer] of Object.entries(json('answers.json')))
      expect(await get(route), route).toMatchObject(answer);
    for (const { run } of games)
      expect(await get(`/api/replays/${run.id}`)).toMatchObject(json(run.file));
  });

  it('has a solution to every level that still goes onto a board with the same result', async () => {
    const { url } = await (await hostOn('embedded')).start();
    for (const { replay, result } of json('solutions.json')) {
      const receipt = await (await send(url, { name: 'Ada', replay })).json();
      expect(receipt, `${replay.game}/${replay.level}`).toMatchObject(result);
    }
  });
});
