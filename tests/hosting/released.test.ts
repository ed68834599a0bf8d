/** @module-tag slow */

import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { exec } from '@/tests/support/installed';
import { RELEASES } from '@/tests/support/released';
import { BUILT_CLI } from '@/tests/support/serve';
import { DATABASES, hostOn, send } from './site';

describe.each(RELEASES)('what $version stored', (release) => {
  const { file, json, games, clock, player, rulesVersions = [] } = release;

  it.each(DATABASES)('has a database that gives the same answers, on %s', async (kind) => {
    const { folder, postgres, settings, start } = await hostOn(kind);
    const restore = [process.execPath, BUILT_CLI, 'admin', 'restore', file('statecade.db')];
    if (postgres) await exec('.', restore, settings);
    else await copyFile(file('statecade.db'), path.join(folder, 'statecade.db'));
    const { url } = await start([], { STATECADE_CLOCK: clock });

    async function expectAnswers(browser, answers) {
      const cookie = browser.cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
      for (const [route, answer] of Object.entries(answers)) {
        const response = await fetch(url + route, { headers: { cookie } });
        expect(await response.json(), route).toMatchObject(answer);
      }
    }
    const runs = [...games.map(({ run }) => run), ...rulesVersions];
    const replays = runs.map((run) => [`/api/replays/${run.id}`, json(run.file)]);
    const answers = { ...json('answers.json'), ...Object.fromEntries(replays) };
    await expectAnswers(json('browser.json'), answers);
    if (!player) return;

    await expectAnswers(json('player-browser.json'), json('player-answers.json'));
    const { name, recoveryCode } = player;
    const signIn = { method: 'POST', body: JSON.stringify({ name, recoveryCode }) };
    expect((await fetch(`${url}/api/session`, signIn)).status).toBe(200);
  });

  it('has a solution to every level that still goes onto a board with the same result', async () => {
    const { url } = await (await hostOn('embedded')).start();
    for (const { replay, result } of json('solutions.json')) {
      const receipt = await (await send(url, { name: 'Ada', replay })).json();
      expect(receipt, `${replay.game}/${replay.level}`).toMatchObject(result);
    }
  });
});
