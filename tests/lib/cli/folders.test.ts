/** Levels that are a folder of files, or a zip of one. */

import { readFile, writeFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { hostLevels } from '@/lib/server/levels/host';
import { area } from '@/tests/lib/games/giselda/tiny';
import { useSandbox } from '@/tests/lib/server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();

const FILES = {
  '0-0.txt': area('wwww wc.r wwww'),
  '0-1.txt': area('wwwww l..Jw wwwww'),
  'README.txt': 'Not a part of it.',
};

function writeZip(name, files, folder = 'keep/') {
  const entries = Object.entries<string>(files).map(([file, text]) => [
    folder + file,
    strToU8(text),
  ]);
  return writeFile(sandbox.at(name), zipSync(Object.fromEntries(entries)));
}

const check = async (name) => (await invokeJson<object[]>('check', sandbox.at(name))).answer;

beforeEach(async () => {
  for (const [name, text] of Object.entries(FILES)) await sandbox.write(`mine/keep/${name}`, text);
  await writeZip('keep.zip', { ...FILES, '../__MACOSX/keep/._0-0.txt': '\0' });
});

test.each(['mine/keep', 'keep.zip'])('%s is checked as one level', async (name) => {
  expect(await check(name)).toMatchObject([
    {
      game: 'giselda',
      ok: true,
      warnings: [],
      levels: [{ name: 'keep', counts: { areas: 2, enemies: 1 } }],
    },
  ]);
});

test.each(['mine/keep', 'keep.zip'])('%s is solved, and its replay carries it', async (name) => {
  const out = sandbox.at('won.json');
  expect((await invoke('solve', sandbox.at(name), '--out', out)).status).toBe(0);
  expect(Object.values(JSON.parse(await readFile(out, 'utf8')).files)).toEqual([
    FILES['0-0.txt'],
    FILES['0-1.txt'],
  ]);
  expect((await invokeJson('verify', out)).answer).toMatchObject([{ ok: true, outcome: 'won' }]);
});

test('a mistake names the file that it is in', async () => {
  await sandbox.write('mine/keep/0-1.txt', 'wwww\nw#');
  const { status, stdout } = await invoke('check', sandbox.at('mine/keep'));
  expect([status, stdout]).toEqual([1, expect.stringContaining('0-1.txt:2: Unknown tile "#"')]);
});

test('the limit on size holds after unpacking', async () => {
  await writeZip('big.zip', { ...FILES, '1-0.txt': ' '.repeat(9 << 20) });
  expect(await check('big.zip')).toMatchObject([
    { errors: [{ message: expect.stringContaining('8 MiB') }] },
  ]);
});

test('a zip that is cut short, or holds no level, says so', async () => {
  await writeFile(sandbox.at('cut.zip'), (await readFile(sandbox.at('keep.zip'))).subarray(0, 60));
  await writeZip('other.zip', { 'notes.txt': 'Hello' });
  expect([...(await check('cut.zip')), ...(await check('other.zip'))]).toMatchObject([
    { errors: [{ message: expect.stringContaining('cannot be unpacked') }] },
    { errors: [{ message: expect.stringContaining('do not make one level') }] },
  ]);
});

test("another game's files stay separate levels, though they are named like areas", async () => {
  for (const name of ['1-1.txt', '1-2.txt'])
    await sandbox.write(`runs/${name}`, '&  $ 0\n######\n');
  expect(await check('runs')).toMatchObject([{ game: 'runner' }, { game: 'runner' }]);
});

test("the host's folder offers those in it, or itself, and follows their changes", async () => {
  const names = async () => (await hostLevels('giselda')).levels.map(({ name }) => name);
  await writeZip('mine/tower.zip', { '0-0.txt': area('wwwww wc.Jw wwwww') }, '');
  vi.stubEnv('STATECADE_LEVELS', sandbox.at('mine'));
  expect(await names()).toEqual(['keep', 'tower']);
  await sandbox.write('mine/keep/dungeon.txt', 'name: The Keep');
  expect(await names()).toEqual(['The Keep', 'tower']);
  vi.stubEnv('STATECADE_LEVELS', sandbox.at('mine/keep'));
  expect(await names()).toEqual(['The Keep']);
});
