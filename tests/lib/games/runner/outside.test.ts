/**
 * Other authors' level files, which are not ours to ship. `OUTSIDE_LEVELS` names a folder of them
 * that holds `runner-expected.tsv`.
 */

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { eachTick, RETRY } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { decodeText } from '@/lib/files/decode';
import { runner } from '@/lib/games/runner';
import { anyHolds, seeded } from '@/tests/support/worlds';
import { bodiesInWalls } from './contract';

const folder = process.env.OUTSIDE_LEVELS;
const A_MINUTE = 3600;

describe.runIf(folder)("other authors' levels", () => {
  const table = folder ? readFileSync(path.join(folder, 'runner-expected.tsv'), 'utf8') : '\n-';
  const rows = table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split('\t'));
  const files = [...new Set(rows.map(([file]) => path.join(folder ?? '', file)))];
  const checked = folder
    ? JSON.parse(
        spawnSync('node', ['dist/cli.js', 'check', '--json', ...files], { encoding: 'utf8' })
          .stdout,
      )
    : [];

  test.each(rows)('%s, level %s', (file, place, ...expected) => {
    const location = path.join(folder, file);
    const { game, errors, levels } = checked.find((entry) => entry.path === location);
    const { width, height, timeLimit, counts } = levels[place - 1];
    const found = [width, height, timeLimit ?? '', counts.enemies, counts.coins, counts.gifts];
    expect([game, ...found.map(String)]).toEqual(['runner', ...expected]);

    const text = decodeText(readFileSync(location));
    if (!/[@M&]/.test(text)) {
      expect(errors).toEqual([{ line: 1, message: expect.stringContaining('no player') }]);
      return;
    }
    const course = readCourse(runner, { [file]: text }, Number(place));
    const world = runner.start(course, { seed: rankedSeed(course), invincible: true });
    const [holds] = fc.sample(anyHolds(runner, 600), seeded(1));
    for (const input of eachTick(holds)) {
      if (world.outcome !== 'playing' || world.tick === A_MINUTE) break;
      advance(runner, world, input & ~RETRY);
      expect(bodiesInWalls(world)).toEqual([]);
    }
    expect(world.tick === A_MINUTE || world.outcome === 'won').toBe(true);
  });
});
