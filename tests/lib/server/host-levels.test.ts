import { beforeEach, expect, test, vi } from 'vitest';
import { loadGame } from '@/lib/games';
import { levelText as textOf } from '@/lib/server/levels/sources';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { hostLevels } from '@/lib/server/levels/host';
import { levelText, PLAIN_FLOOR } from '@/tests/lib/games/windows/desk';
import { getBoard, post } from './client';
import { tinyMap, useSandbox } from './sandbox';

const sandbox = useSandbox();

beforeEach(async () => {
  await sandbox.write('mine/walk.xml', levelText([PLAIN_FLOOR], { exit: [99, -20] }));
  await sandbox.write('mine/map.txt', tinyMap('Back Alley', '   N'));
  await sandbox.write('mine/torn.xml', '<Level>\n<Map>\n<Box x=left/></Map></Level>');
  vi.stubEnv('STATECADE_LEVELS', sandbox.at('mine'));
});

const names = async (game) => (await hostLevels(game)).levels.map(({ name }) => name);

test("the host's folder is sorted into games by content", async () => {
  expect([await names('windows'), await names('pizza'), await names('runner')]).toEqual([
    ['walk'],
    ['Back Alley'],
    [],
  ]);
});

test('a broken file is listed with its error, under its own game', async () => {
  expect((await hostLevels('windows')).broken).toEqual([
    { file: 'torn.xml', line: expect.any(Number), message: expect.stringMatching(/spawn|number/) },
  ]);
  expect((await hostLevels('pizza')).broken).toEqual([]);
});

test('a file that is added shows without a restart', async () => {
  await names('pizza');
  await sandbox.write('mine/new.txt', tinyMap('High Street', '     N'));
  expect(await names('pizza')).toEqual(['Back Alley', 'High Street']);
});

test("a host's level has a board", async () => {
  const [{ id }] = (await hostLevels('windows')).levels;
  const game = await loadGame('windows');
  const course = readCourse(game, (await textOf('windows', id)).files);
  const replay = { ...makeReplay(game, id, course, rankedSeed(course), []), inputs: 'right*60' };
  expect((await post({ name: 'Guest', replay })).status).toBe(201);
  expect(id).toMatch(/^h-[\da-f]+$/);
  expect((await (await getBoard(`windows/${id}`)).json()).entries).toMatchObject([
    { name: 'Guest', jumps: 0 },
  ]);
});
