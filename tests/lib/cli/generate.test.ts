import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();

describe('generate', () => {
  it.each([
    ['windows', 'level.xml'],
    ['giselda', 'dungeon.zip'],
  ])('writes a level of %s that passes check, and a replay that wins it', async (game, name) => {
    const out = await sandbox.write(name, '');
    const args = ['generate', game, '--seed', '3', '--difficulty', '1', '--out', out];
    const { status, answer } = await invokeJson<{ ticks: number }>(...args);
    expect([status, answer]).toMatchObject([0, { game, seed: 3, difficulty: 1, file: out }]);
    expect(await invokeJson('check', out)).toMatchObject({
      status: 0,
      answer: [{ game, ok: true, errors: [], warnings: [] }],
    });
    expect(await invokeJson('verify', `${out}.replay.json`)).toMatchObject({
      status: 0,
      answer: [{ ok: true, outcome: 'won', ticks: answer.ticks }],
    });

    const first = await readFile(out);
    await invoke(...args);
    expect(await readFile(out)).toEqual(first);
  });

  it.each([
    ['pizza', '--seed', '1', '--difficulty', '8'],
    ['pizza', '--seed', '-1'],
    ['pizza'],
    ['chess', '--seed', '1'],
  ])('exits with 2 for %s %s %s %s %s', async (...args) => {
    const out = await sandbox.write('level.txt', '');
    expect((await invoke('generate', ...args, '--out', out)).status).toBe(2);
  });

  it('names a folder that is not there', async () => {
    const out = `${await sandbox.write('level.txt', '')}.missing/level.txt`;
    expect(await invokeJson('generate', 'pizza', '--seed', '1', '--out', out)).toMatchObject({
      status: 1,
      answer: { error: { code: 'unwritable' } },
    });
  });
});
