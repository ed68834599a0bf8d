import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { parseInputs, type Hold } from '@/lib/engine/input';
import { GAME_IDS } from '@/lib/games';
import { evidenceOf } from '@/lib/server/fairness/evidence';
import { judge } from '@/lib/server/fairness/judge';
import { anyHabits, imitate, ORDINARY } from '@/tests/support/imitators';
import { POSTGRES } from '@/tests/support/postgres';
import { fullSize } from '@/tests/support/size';
import { newBoard, openScratch, post, runOn, solvedLevels, type Board } from './board';
import { EDITS } from './edits';

const { db, close } = await openScratch(POSTGRES !== undefined);
afterAll(close);

const LEVELS = (await Promise.all(GAME_IDS.map(solvedLevels))).flat();
const levelOf = (id: string): (typeof LEVELS)[number] => LEVELS.find(({ level }) => level === id);
const chimney = levelOf('08-the-chimney');
const { game } = chimney;

const humanRun = (seed: number, route = chimney.holds): Hold[] =>
  imitate(route, ORDINARY, { random: seed });

const verdictOn = (board: Board, holds: Hold[]): ReturnType<typeof judge> =>
  judge(db, runOn(board), evidenceOf(board.game, holds));

async function rowsOf(id: string): Promise<number> {
  return (await db.selectFrom('run_fingerprints').selectAll().where('run_id', '=', id).execute())
    .length;
}

const OF_SOLUTION = { flag: 'copy', copy_of: null };
const FAIR = { flag: null, copy_of: null };

describe('stored solutions', () => {
  test('each is a copy, even after a delay, but for three that a player could match', async () => {
    const passed = [];
    for (const level of LEVELS) {
      const delayed = EDITS['a delay in front'](level.holds, { random: 1 }, level.game);
      if ((await verdictOn(level, delayed)).flag !== 'copy') passed.push(level.level);
    }
    expect(passed).toEqual(['01-hello-world', '02-drag-and-drop', '04-top-shelf']);
  });

  test.each(Object.entries(EDITS))('one with %s is a copy', async (_, edit) => {
    const edited = edit(chimney.holds, { random: 1 }, game);
    expect(await verdictOn(chimney, edited)).toEqual(OF_SOLUTION);
  });

  test('one is a copy on another level that plays the same, and the solver on any other', async () => {
    expect(await verdictOn({ ...chimney, level: 'twin' }, chimney.holds)).toEqual(OF_SOLUTION);
    expect(await verdictOn(newBoard(game), chimney.holds)).toEqual({ ...FAIR, flag: 'solver' });
  });
});

describe('earlier runs', () => {
  const run = humanRun(1);
  const ada = { device: 'laptop', player_id: 'ada' };

  test.each(Object.entries(EDITS))("another's run with %s is a copy of it", async (_, edit) => {
    const board = newBoard(game);
    const { id } = await post(db, board, run);
    const edited = edit(run, { random: 1 }, game);
    expect(await verdictOn(board, edited)).toEqual({ flag: 'copy', copy_of: id });
  });

  test('a long run is found by its middle alone', async () => {
    const quest = levelOf('campaign-quest');
    const board = newBoard(quest.game);
    const [long, other] = [humanRun(1, quest.holds), humanRun(2, quest.holds)];
    const { id } = await post(db, board, long);
    const spliced = [...other.slice(0, 700), ...long.slice(1000, -1000), ...other.slice(-900)];
    expect(await verdictOn(board, spliced)).toEqual({ flag: 'copy', copy_of: id });
    expect(await verdictOn(board, other)).toEqual(FAIR);
  });

  test('a run on another level is no source', async () => {
    await post(db, newBoard(game), run);
    expect(await verdictOn(newBoard(game), run)).toEqual(FAIR);
  });

  test('a run from the same device, or by the same player, is no source', async () => {
    const board = newBoard(game);
    await post(db, board, run, ada);
    expect(await post(db, board, run, { device: 'laptop' })).toMatchObject(FAIR);
    expect(await post(db, board, run, { ...ada, device: 'phone' })).toMatchObject(FAIR);
    expect(await post(db, board, run, { player_id: 'bob' })).toMatchObject({ flag: 'copy' });
  });

  test('a run that a player has claimed since is their own', async () => {
    const board = newBoard(game);
    const { id } = await post(db, board, run);
    await sql`update runs set player_id = 'ada' where id = ${id}`.execute(db);
    expect(await post(db, board, run, ada)).toMatchObject(FAIR);
  });

  test('a copy does not count against its source, and does not excuse the next copy', async () => {
    const board = newBoard(game);
    const { id } = await post(db, board, run, ada);
    const copy = { flag: 'copy', copy_of: id };
    expect(await post(db, board, run, { device: 'bob' })).toMatchObject(copy);
    expect(await post(db, board, run, { device: 'bob' })).toMatchObject(copy);
    expect(await post(db, board, run, { ...ada, device: 'phone' })).toMatchObject(FAIR);
  });

  test('a few holds that many players send flag none of them', async () => {
    const board = newBoard(game);
    const obvious = parseInputs('right*60 right+jump*20 right*45 left*30 idle*9', game.buttons);
    for (let player = 0; player < 5; player++) {
      expect(await post(db, board, obvious)).toMatchObject(FAIR);
    }
  });

  test('a short run that is a copy on an empty board may be chance on a crowded one', async () => {
    const board = newBoard(game);
    const short = run.slice(0, 18);
    await post(db, board, short);
    expect((await verdictOn(board, short)).flag).toBe('copy');
    await sql`update run_counts set runs = 1000000 where level_hash = ${board.level_hash}`.execute(
      db,
    );
    expect(await verdictOn(board, short)).toEqual(FAIR);
  });

  test('a run stores six rows, and a flood of repeats soon stores none', async () => {
    const board = newBoard(game);
    const rows = [];
    for (let repeat = 0; repeat < 9; repeat++) {
      rows.push(await rowsOf((await post(db, board, run, ada)).id));
    }
    expect(rows).toEqual([6, 6, 6, 6, 6, 6, 4, 0, 0]);
  });

  test("a deleted run's fingerprints go with it", async () => {
    const board = newBoard(game);
    const { id } = await post(db, board, run);
    await sql`delete from runs where id = ${id}`.execute(db);
    expect(await rowsOf(id)).toBe(0);
    expect(await verdictOn(board, run)).toEqual(FAIR);
  });
});

describe('honest players', () => {
  const ids = [
    '01-first-order',
    '01-first-contact',
    '01-night-shift',
    '12-safe-mode',
    '01-the-garden-gate',
  ];

  test.each(ids)('none who imitate %s is flagged, though a copy among them is', async (id) => {
    const [level, dice] = [levelOf(id), { random: 1 }];
    const flags = new Set();
    for (let player = 0; player < (fullSize ? 500 : 60); player++) {
      flags.add((await post(db, level, imitate(level.holds, anyHabits(dice), dice))).flag);
    }
    expect([...flags]).toEqual([null]);
    const run = humanRun(2, level.holds);
    const source = await post(db, level, run);
    expect(await verdictOn(level, run)).toEqual({ flag: 'copy', copy_of: source.id });
  });
});
