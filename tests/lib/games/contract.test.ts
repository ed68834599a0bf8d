/**
 * What every game owes the arcade. What only a game can know is in `<id>/contract.ts`:
 * `bodiesInWalls(world)` names what is stuck, `playerOf(world)` is the player's body, and
 * `SCENARIOS` are tiny runs, each `{ text, inputs, invincible?, rules? }`, that enter the states which the
 * stored replays do not.
 */

import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AUTHOR_MARKS_FILE, CAMPAIGN_GROUP, CAMPAIGN_ID, isCampaignId } from '@/lib/api/catalogue';
import { entryOf, rankedSeed, readCourse, readEntry } from '@/lib/engine/course';
import { DOWN, eachTick, LEFT, parseInputs, RIGHT, UP } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { isPlaylist, readPlaylist } from '@/lib/engine/playlist';
import { medalFor, qualifies, medalMeasureOf } from '@/lib/engine/ranking';
import { isAssisted, runReplay } from '@/lib/engine/replay';
import { advance, play } from '@/lib/engine/run';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { underRules } from '@/lib/engine/versions';
import { catalogue, levelsFolder } from '@/lib/server/levels/shipped';
import { decodeText } from '@/lib/files/decode';
import { GAME_IDS, loadGame } from '@/lib/games';
import { unreachedStates } from '@/tests/support/charts';
import { RESAVES } from '@/tests/support/resave';
import { shippedLevels } from '@/tests/support/shipped';
import { anyHolds, fingerprint, seeded } from '@/tests/support/worlds';

const games = await Promise.all(
  GAME_IDS.map(async (id) => ({
    id,
    game: await loadGame(id),
    levels: await shippedLevels(id),
    own: await import(`./${id}/contract.ts`),
  })),
);

const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

/** The directions that win a course if they are held for two minutes. */
function winningDirections(game, course) {
  return [LEFT, RIGHT, UP, DOWN].filter((input) => {
    const world = game.start(course, { seed: rankedSeed(course) });
    return play(game, world, [{ input, ticks: 120 * TICKS_PER_SECOND }]).outcome === 'won';
  });
}

test('a level that is won by holding one direction is noticed', () => {
  const { game, levels } = games.find(({ id }) => id === 'windows');
  expect(winningDirections(game, levels[0].course)).toEqual([RIGHT]);
});

describe.each(games)('$id', ({ game, levels, own }) => {
  const start = (course) => game.start(course, { seed: rankedSeed(course) });
  const singles = levels.filter(({ id }) => !isCampaignId(id));
  const fileNames = levels.flatMap(({ files }) => Object.keys(files));

  test('ships levels and a campaign, with distinct names and hashes', () => {
    expect(singles.length).toBeGreaterThan(0);
    expect(levels[singles.length].id).toBe(CAMPAIGN_ID);
    expect(new Set(levels.map(({ course }) => course.name)).size).toBe(levels.length);
    expect(new Set(levels.map(({ course }) => course.hash)).size).toBe(levels.length);
  });

  test('puts every level in a group, and no group is empty', async () => {
    const { levels: listed } = await catalogue(game.about.id);
    const names = [...game.about.groups.map(({ name }) => name), CAMPAIGN_GROUP];
    expect([...new Set(listed.map(({ group }) => group))]).toEqual(names);
  });

  test("states each stored replay's result as the author's mark", async () => {
    const lines = levels.map(({ id, course, replay }) => {
      const { score, ticks, jumps } = runReplay(game, course, replay);
      return `  "${id}": { "score": ${score}, "ticks": ${ticks}, "jumps": ${jumps} }`;
    });
    const file = path.join(levelsFolder(game.about.id), AUTHOR_MARKS_FILE);
    await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot(file);
  });

  describe.each(levels)('$id', ({ id, course, files, replay, holds }) => {
    const terms = game.terms(course);

    test('checks without errors or warnings, and states its marks', () => {
      for (const name of new Set(Object.keys(files).map(entryOf))) {
        const text = files[name] ?? '';
        const reading = isPlaylist(text)
          ? readPlaylist({ name, text })
          : readEntry(game.format, files, name, fileNames);
        expect([...reading.errors, ...reading.warnings]).toEqual([]);
      }
      expect(course.marks).toHaveLength(3);
    });

    test('has a stored replay that qualifies on the ranked seed and earns gold', () => {
      expect(replay).toMatchObject({ game: game.about.id, level: id, seed: rankedSeed(course) });
      expect(isAssisted(replay)).toBe(false);
      const result = runReplay(game, course, replay);
      const canBeWon = terms.mustWin || !game.guide(course).isGoal;
      expect(canBeWon ? ['won'] : ['won', 'lost']).toContain(result.outcome);
      expect(qualifies(terms, result)).toBe(true);
      expect(medalFor(medalMeasureOf(terms), course.marks, result)).toBe('gold');
    });

    test('has a stored replay that is human-paced', () => {
      expect(holds.filter(({ ticks }) => ticks < SHORTEST_HOLD_TICKS)).toEqual([]);
    });

    test('gives the same world for the same inputs', () => {
      const again = readCourse(game, files);
      expect(fingerprint(play(game, start(again), holds))).toBe(
        fingerprint(play(game, start(course), holds)),
      );
    });

    test('continues identically in a copy, which shares nothing that changes', () => {
      const half = holds.length >> 1;
      const world = play(game, start(course), holds.slice(0, half));
      const before = fingerprint(world);
      const [ahead, behind] = [game.copy(world), game.copy(world)];
      const end = fingerprint(play(game, ahead, holds.slice(half)));
      expect(fingerprint(world)).toBe(before);
      expect(fingerprint(play(game, world, holds.slice(half)))).toBe(end);
      expect(fingerprint(behind)).toBe(before);
    });

    test('never throws or puts a body in a wall, on random inputs from anywhere on its route', () => {
      const strays = (from, random) => {
        const world = play(game, start(course), holds.slice(0, from));
        for (const input of eachTick(random)) {
          if (world.outcome !== 'playing') break;
          advance(game, world, input);
          const stuck = own.bodiesInWalls(world);
          if (stuck.length > 0) return stuck;
        }
        return [];
      };
      fc.assert(
        fc.property(fc.noBias(fc.nat(holds.length - 1)), anyHolds(game, 40), (from, random) => {
          expect(strays(from, random)).toEqual([]);
        }),
        seeded(8),
      );
    });

    test('is the same however an editor saves it', () => {
      const essence = ({ hash, name, marks, levels }) => ({ hash, name, marks, levels });
      for (const [how, save] of RESAVES) {
        const resaved = mapFiles(files, (text) => decodeText(save(text)));
        expect(essence(readCourse(game, resaved)), how).toEqual(essence(course));
      }
    });
  });

  test.each(singles)('$id is unchanged by writing and reading it again', ({ course, files }) => {
    const [{ level }] = course.levels;
    const again = readCourse(game, { [Object.keys(files)[0]]: game.format.write(level) });
    expect(again.levels[0].level).toEqual(level);
    expect(again.hash).toBe(course.hash);
  });

  test.each(singles.slice(1))('$id is not won by holding one direction', ({ course }) => {
    expect(winningDirections(game, course)).toEqual([]);
  });

  test('a player who is pushed into the floor is noticed as a body in a wall', () => {
    const world = start(levels[0].course);
    expect(own.bodiesInWalls(world)).toEqual([]);
    for (let depth = 0; depth < 100_000 && own.bodiesInWalls(world).length === 0; depth++) {
      own.playerOf(world).y++;
    }
    expect(own.bodiesInWalls(world)).toHaveLength(1);
  });

  test('every state of every chart is entered by play', () => {
    for (const { course, holds } of levels) play(game, start(course), holds);
    for (const { text, inputs, invincible, rules } of own.SCENARIOS) {
      const course = underRules(game, readCourse(game, { 'scenario.txt': text }), rules);
      const world = game.start(course, { seed: rankedSeed(course), invincible });
      play(game, world, parseInputs(inputs, game.buttons));
    }
    expect(unreachedStates(game.charts)).toEqual([]);
  });
});
