import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

it.each(['serve', 'levels', 'check', 'run', 'verify', 'solve'])('%s has help', async (command) => {
  const { status, stdout } = await invoke(command, '--help');
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: statecade ${command}`)]);
});

it.each([
  ['frobnicate'],
  ['check'],
  ['levels', '--wat'],
  ['check', 'a.txt', '--game', 'chess'],
  ['run', 'a.txt'],
  ['run', 'a.txt', '--inputs', 'idle', '--seed', '-1'],
  ['solve', 'a.txt', '--seconds', 'soon'],
  ['serve', '--port', '70000'],
])('wrong usage exits with 2: %s %s %s %s', async (...args) => {
  expect(await invoke(...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
  expect(await invokeJson(...args)).toMatchObject({
    status: 2,
    answer: { error: { code: 'usage' } },
  });
});

it('runs from source as a program, and lists level files that exist', async () => {
  const args = ['--import', 'tsx', 'lib/cli/main.ts', 'levels', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const rows = JSON.parse(stdout) as { file: string }[];
  expect(Object.keys(rows[0]!)).toEqual([
    'game',
    'id',
    'name',
    'rules',
    'group',
    'marks',
    'file',
    'solution',
  ]);
  expect(rows.filter(({ file }) => !existsSync(file))).toEqual([]);
});

describe('serve', () => {
  useSandbox();

  it('is the default command, and says when its port is in use', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address() as AddressInfo;
    const stderr = expect.stringContaining(`Port ${port} is already in use`);
    expect(await invoke('--port', String(port))).toMatchObject({ status: 1, stderr });
  });

  it('says when the site is not built', async () => {
    const stderr = expect.stringContaining('npm run build');
    expect(await invoke('serve', '--port', '0')).toMatchObject({ status: 1, stderr });
  });

  it('does not start with a rate limit that is no number', async () => {
    vi.stubEnv('STATECADE_RATE_LIMIT', 'lots');
    const stderr = expect.stringContaining('STATECADE_RATE_LIMIT');
    expect(await invoke('serve', '--port', '0')).toMatchObject({ status: 1, stderr });
  });
});
