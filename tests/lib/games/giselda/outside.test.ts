/** The original game's dungeon, which is not ours to ship. It is `giselda` in `OUTSIDE_LEVELS`. */

import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openLevel } from '@/lib/cli/open-level';
import { rankedSeed } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { solve } from '@/lib/engine/solver';
import { inspect } from '@/lib/server/disk/inspect';

const folder = process.env.OUTSIDE_LEVELS;

describe.runIf(folder)("the original's dungeon", () => {
  const location = path.join(folder ?? '', 'giselda');

  test('reads without an error or a warning', async () => {
    expect(await inspect(location)).toMatchObject([
      {
        game: 'giselda',
        errors: [],
        warnings: [],
        levels: [{ counts: { areas: 13, enemies: 36 } }],
      },
    ]);
  });

  test('is won by the solver', async () => {
    const { game, course } = await openLevel(location, {});
    const search = solve(game, course, rankedSeed(course));
    let step = search.next();
    while (!step.done) step = search.next();
    expect(play(game, game.start(course, { seed: rankedSeed(course) }), step.value!).outcome).toBe(
      'won',
    );
  }, 120_000);
});
