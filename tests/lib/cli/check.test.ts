import path from 'node:path';
import { expect, it } from 'vitest';
import type { Inspection } from '@/lib/cli/inspect';
import { LIMITS } from '@/lib/engine/limits';
import { LEVELS, tinyMap, useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();
const STROLL = LEVELS['01-stroll.txt'];

const check = (...args: string[]) => invokeJson<Inspection[]>('check', ...args);
const problem = (line: number, words: string) => ({
  line,
  message: expect.stringContaining(words),
});

it.each([
  ['UTF-8', STROLL],
  ['UTF-16 with CRLF', Buffer.from(`\uFEFF${STROLL.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('tells the game of a file in %s and sums it up', async (_, content) => {
  const file = await sandbox.write('map', content);
  const counts = expect.objectContaining({ solid: 7, harmful: 0, enemies: 0 });
  const levels = [{ name: 'Stroll', width: 7, height: 2, timeLimit: null, counts }];
  expect(await check(file)).toEqual({
    status: 0,
    answer: [{ path: file, game: 'pizza', ok: true, errors: [], warnings: [], levels }],
  });
});

it('prints a mistake as path, line and cause', async () => {
  const file = await sandbox.write('map.txt', tinyMap('Typo', '  ?  N'));
  const stdout = expect.stringContaining(`${file}:7: error: Unknown tile "?"`);
  expect(await invoke('check', file)).toMatchObject({ status: 1, stdout });
});

it.each(
  [
    ['no such file', null],
    ['empty', ' \n'],
    ['binary', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1)],
    ["no game's level", 'Dear diary,'],
    ['8 MiB', 'x'.repeat(LIMITS.levelBytes + 1)],
  ].map(([cause, content]) => ({ cause: String(cause), content })),
)('reports "$cause" and goes on to the next path', async ({ cause, content }) => {
  const bad = content ? await sandbox.write('bad.txt', content) : sandbox.at('bad.txt');
  expect(await check(bad, await sandbox.write('good.txt', STROLL))).toMatchObject({
    status: 1,
    answer: [{ ok: false, game: null, errors: [problem(1, cause)] }, { ok: true }],
  });
});

it('reads an unrecognisable file as the game that is named', async () => {
  const { answer } = await check(await sandbox.write('map.txt', 'Dear diary,'), '--game', 'pizza');
  expect(answer).toMatchObject([
    {
      game: 'pizza',
      errors: [problem(1, 'not look like a level of Pizza Rush'), problem(1, '"_"')],
    },
  ]);
});

it('warns of a link only while its map is not beside the file', async () => {
  const file = await sandbox.write('a.txt', `next: ./b.txt (0, 0)\n${STROLL}`);
  expect(await check(file)).toMatchObject({
    status: 0,
    answer: [{ warnings: [problem(1, 'b.txt')] }],
  });
  await sandbox.write('b.txt', STROLL);
  expect((await check(file)).answer[0]?.warnings).toEqual([]);
});

it("reports a campaign's levels, and their problems on the lines that name them", async () => {
  await sandbox.write('good.txt', STROLL);
  await sandbox.write('typo.txt', tinyMap('Typo', '  ?  N'));
  const plays = ['good', 'typo', 'gone', 'all'].map((name) => `play: ${name}.txt\n`).join('');
  expect(
    (await check(await sandbox.write('all.txt', `game: pizza\n${plays}`))).answer,
  ).toMatchObject([
    {
      game: 'pizza',
      levels: [{ name: 'Stroll' }],
      errors: [
        problem(3, 'typo.txt:7: Unknown'),
        problem(4, 'no such file'),
        problem(5, 'another'),
      ],
    },
  ]);
});

it("checks a folder's levels, and not its replays or notes", async () => {
  const files = { '10.txt': STROLL, '9.map': STROLL, '9.replay.json': '{}', 'README.md': 'Maps' };
  for (const [name, text] of Object.entries(files)) await sandbox.write(`maps/${name}`, text);
  const { status, answer } = await check(sandbox.at('maps'));
  expect([status, answer.map((each) => path.basename(each.path))]).toEqual([
    0,
    ['9.map', '10.txt'],
  ]);
});

it('fails a folder that has no levels', async () => {
  await sandbox.write('maps/README.md', 'Maps');
  expect(await check(sandbox.at('maps'))).toMatchObject({ status: 1, answer: [{ ok: false }] });
});
