import { describe, expect, it, vi } from 'vitest';
import { GET as textRoute } from '@/app/api/shelf/[game]/[level]/route';
import { earlierTextFile } from '@/lib/api/catalogue';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { giselda } from '@/lib/games/giselda';
import { totalsOfEarlier } from '@/lib/server/boards';
import { hostLevels } from '@/lib/server/levels/host';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { withDatabase } from '@/lib/server/storage/database';
import { invokeJson } from '@/tests/lib/cli/invoke';
import { BLOCKED_DOORWAY, OUT_AND_BACK, winThroughWall } from '@/tests/support/blocked-doorway';
import { board, getBoard, getReplay, namesOn, ORIGIN, post, winAfter } from './client';
import { getLevel, postLevel } from './publishing';
import { LEVELS, tinyMap, useSandbox } from './sandbox';

const sandbox = useSandbox();

const textOf = async (game, level, query = '') =>
  (
    await textRoute(new Request(`${ORIGIN}/?${query}`), {
      params: Promise.resolve({ game, level }),
    })
  ).json();

async function writeDungeon(folder) {
  for (const [name, text] of Object.entries(BLOCKED_DOORWAY))
    await sandbox.write(`${folder}/${name}`, text);
  return sandbox.at(folder);
}

describe('rules versions', () => {
  const course = readCourse(giselda, BLOCKED_DOORWAY);
  const oldWin = (level) => ({
    ...makeReplay(giselda, level, course, rankedSeed(course), []),
    rules: 1,
    inputs: winThroughWall(),
  });

  it('an old run is verified under its own rules, and goes on the earlier board', async () => {
    await writeDungeon('levels/corridor');
    vi.stubEnv('STATECADE_LEVELS', sandbox.at('levels'));
    const [level] = (await hostLevels('giselda')).levels;
    expect(level).toMatchObject({ rules: 2, earlier: [{ hash: level.hash, rules: 1 }] });

    const replay = oldWin(level.id);
    expect((await post({ name: 'Now', replay: { ...replay, rules: 2 } })).status).toBe(422);
    const { id } = await (await post({ name: 'Then', replay })).json();
    const names = async (query) =>
      namesOn(await (await getBoard(`giselda/${level.id}?${query}`)).json());
    expect([await names(''), await names('rules=1')]).toEqual([[], ['Then']]);
    expect(await totalsOfEarlier('giselda', level)).toEqual([1]);
    expect(await (await getReplay(id)).json()).toMatchObject({ rules: 1 });
  });

  it('a published level stays on the rules of its win, as does one that 1.0.0 stored', async () => {
    const replay = { ...oldWin('custom'), files: BLOCKED_DOORWAY };
    const { id } = await (await postLevel({ name: 'Ada', replay })).json();
    await withDatabase(async (db) => {
      const { listing } = await db
        .selectFrom('arcade_revisions')
        .select('listing')
        .executeTakeFirst();
      const stored = { ...JSON.parse(listing), rules: undefined, earlier: undefined };
      await db
        .updateTable('arcade_revisions')
        .set({ listing: JSON.stringify(stored) })
        .execute();
    });
    expect(await (await getLevel(id)).json()).toMatchObject({ rules: 1, replay: { rules: 1 } });
    expect(await textOf('giselda', id)).toMatchObject({ rules: 1 });
    expect(namesOn(await (await getBoard(`giselda/${id}`)).json())).toEqual(['Ada']);
  });

  it('the command line plays the newest rules, or those that --rules names', async () => {
    const folder = await writeDungeon('corridor');
    const run = async (...flags) =>
      (await invokeJson('run', folder, '--inputs', OUT_AND_BACK, ...flags)).answer;
    expect([(await run()).player.y, (await run('--rules', '1')).player.y]).toEqual([2.5, 6.5]);
    expect(await run('--rules', '3')).toMatchObject({
      error: { message: expect.stringContaining('no rules version 3') },
    });
  });
});

describe('a redesigned level', () => {
  async function redesign() {
    const replay = await winAfter(0);
    const text = { files: { '01-stroll.txt': LEVELS['01-stroll.txt'] } };
    await sandbox.ship({
      ...LEVELS,
      '01-stroll.txt': tinyMap('Stroll', '         N'),
      [earlierTextFile('01-stroll', replay.levelHash)]: JSON.stringify(text),
    });
    return { replay, text };
  }

  it('takes an old run on a server that has never seen the old text', async () => {
    const { replay, text } = await redesign();
    expect((await post({ name: 'Then', replay })).status).toBe(201);
    expect(namesOn(await board())).toEqual([]);
    expect(namesOn(await board(`hash=${replay.levelHash}`))).toEqual(['Then']);
    expect(await textOf('pizza', '01-stroll', `hash=${replay.levelHash}`)).toEqual(text);
    const { listing } = await shippedCourse('pizza', '01-stroll');
    expect(listing.earlier).toMatchObject([{ hash: replay.levelHash, rules: 1 }]);
  });

  it('verifies an old replay file that does not carry its level', async () => {
    const file = await sandbox.write('old.json', JSON.stringify((await redesign()).replay));
    expect((await invokeJson('verify', file)).answer).toMatchObject([{ ok: true, outcome: 'won' }]);
  });
});
