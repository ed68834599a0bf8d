/**
 * What every game's generator promises.
 * @module-tag slow
 */

import { beforeAll, describe, expect, test } from 'vitest';
import { rankedSeed, readCourse, readEntry } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { medalFor, medalMeasureOf } from '@/lib/engine/ranking';
import { runReplay } from '@/lib/engine/replay';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { GAME_IDS, loadGame } from '@/lib/games';
import { generateLevel } from '@/lib/games/generators';
import {
  EACH_DIFFICULTY,
  sampleOf,
  samplesOf,
  secondsPerWin,
  type Sample,
} from '@/tests/support/generated';
import { fullSize } from '@/tests/support/size';

describe.each(GAME_IDS)('the generator of %s', async (id) => {
  const game = await loadGame(id);
  let samples: Sample[] = [];
  const read = () =>
    samples.map((sample) => ({
      ...sample,
      course: readCourse(game, sample.files),
      label: `seed ${sample.seed}, difficulty ${sample.difficulty}`,
    }));

  beforeAll(async () => {
    samples = fullSize
      ? await samplesOf(id, 100)
      : [
          await sampleOf({ game: id, seed: 0, difficulty: 1 }),
          await sampleOf({ game: id, seed: 6, difficulty: 7 }),
        ];
  }, 3_600_000);

  test('gives the same level for the same arguments', async () => {
    const [{ seed, difficulty, files, replay }] = samples;
    expect(await generateLevel({ game: id, seed, difficulty })).toMatchObject({ files, replay });
  });

  test('gives a different level for each seed', () => {
    expect(new Set(read().map(({ course }) => course.hash)).size).toBe(samples.length);
  });

  test('writes a named level with no error or warning', { timeout: 600_000 }, () => {
    for (const { files, course, label } of read()) {
      const [entry] = Object.keys(files)[0].split('/');
      const { errors, warnings } = readEntry(game.format, files, entry);
      expect([...errors, ...warnings, ...(game.review?.(course) ?? [])], label).toEqual([]);
      expect(course.name, label).not.toBe('untitled');
      expect(course.about, label).not.toBe('');
    }
  });

  test('proves it with a human-paced replay that earns gold on the ranked seed', () => {
    for (const { course, replay, result, label } of read()) {
      const holds = parseInputs(replay.inputs, game.buttons).map(({ ticks }) => ticks);
      expect(Math.min(...holds), label).toBeGreaterThanOrEqual(SHORTEST_HOLD_TICKS);
      expect(replay.seed, label).toBe(rankedSeed(course));
      expect(runReplay(game, course, replay), label).toEqual({ ...result, outcome: 'won' });
      const measure = medalMeasureOf(game.terms(course));
      expect(medalFor(measure, course.marks, result), label).toBe('gold');
    }
  });

  test('sets marks in order, of which the simulated person earns one', () => {
    for (const { course, tries, label } of read()) {
      const measure = medalMeasureOf(game.terms(course));
      const [gold, silver, bronze] = course.marks.map((mark) =>
        measure === 'score' ? -mark : mark,
      );
      expect(gold, label).toBeLessThan(silver);
      expect(silver, label).toBeLessThan(bronze);
      const wins = tries.filter(({ outcome }) => outcome === 'won');
      expect(
        wins.some((win) => medalFor(measure, course.marks, win)),
        label,
      ).toBe(true);
    }
  });

  // Fourteen levels of each are too few to tell neighbouring difficulties apart every time.
  test.runIf(fullSize)('takes a person longer to win than two difficulties below', () => {
    const seconds = EACH_DIFFICULTY.map((each) =>
      secondsPerWin(samples.filter(({ difficulty }) => difficulty === each)),
    );
    seconds.slice(2).forEach((harder, at) => {
      expect(harder, seconds.join()).toBeGreaterThan(seconds[at]);
    });
  });
});
