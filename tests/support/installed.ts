import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { GAME_IDS } from '@/lib/games';
import { cleanEnvironment, serve } from './serve';

export async function exec(cwd: string, [program, ...args]: string[], env = {}) {
  const options = { cwd, env: cleanEnvironment(env), maxBuffer: 1 << 26 };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** An empty project, far from the checkout. */
export async function newProject() {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-install-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await writeFile(path.join(folder, 'package.json'), '{"private": true}');
  return folder;
}

/** Tries every command and every kind of page of the copy that is installed in a project. */
export async function expectWorkingInstall(project: string) {
  const cli = path.join(project, 'node_modules/.bin/statecade');
  const env = { HOME: path.join(project, 'home') };
  await mkdir(env.HOME);
  const statecade = async (...args) =>
    JSON.parse(await exec(project, [cli, ...args, '--json'], env));
  const packageFiles = () =>
    readdir(path.join(project, 'node_modules/statecade'), { recursive: true });
  const before = await packageFiles();

  const levels = await statecade('levels');
  const server = await serve([], { cli, env, cwd: project });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  for (const id of GAME_IDS) {
    const level = levels.find(({ game }) => game === id);
    expect(await statecade('check', level.file)).toMatchObject([{ ok: true, game: id }]);
    expect(await statecade('verify', level.solution)).toMatchObject([{ ok: true }]);
    const replay = JSON.parse(await readFile(level.solution, 'utf8'));
    expect(await statecade('run', level.file, '--inputs', replay.inputs)).toMatchObject({
      outcome: 'won',
    });

    const body = JSON.stringify({ name: 'Ada', replay });
    const entered = await fetch(`${server.url}/api/scores`, { method: 'POST', body });
    expect(entered.status).toBe(201);
    const pages = ['', `games/${id}`, `play/${id}/${level.id}`, `leaderboard/${id}/${level.id}`];
    for (const page of [...pages, `replays/${(await entered.json()).id}`]) {
      const response = await fetch(`${server.url}/${page}`);
      const [script] = /\/_next\/static\/[^"]+\.js/.exec(await response.text());
      expect([page, response.status, (await fetch(server.url + script)).status]).toEqual([
        page,
        200,
        200,
      ]);
    }
  }
  expect(await statecade('solve', 'windows/01-hello-world')).toMatchObject({ outcome: 'won' });

  const { runs } = await statecade('admin', 'list');
  expect(await statecade('admin', 'backup', 'backup.db')).toMatchObject({ runs: GAME_IDS.length });
  await statecade('admin', 'remove', runs[0].id);
  await statecade('admin', 'restore', 'backup.db');
  expect(await statecade('admin', 'export')).toEqual(runs.toReversed());

  expect(await server.stop()).toBe(0);
  expect(await readdir(path.join(env.HOME, '.local/share/statecade'))).toContain('statecade.db');
  expect(await packageFiles()).toEqual(before);
}
