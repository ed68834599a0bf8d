/** Wins that people recorded on another implementation of the 1983 rules. See docs/runner-classic-rules.md. */

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { stateOf } from '@/lib/engine/behaviour';
import { readCourse } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { runner } from '@/lib/games/runner';
import { SEEDED_DRAWS } from '@/lib/games/runner/classic/draws';
import { mustFall } from '@/lib/games/runner/classic/motion';

const { OUTSIDE_LEVELS } = process.env;
const FOLDER = path.join(OUTSIDE_LEVELS ?? '', 'runner-demos');

/** Holds a key through the ticks of one step. */
function playStep(world, key) {
  const [{ input }] = parseInputs(key, runner.buttons);
  const { steps } = world.classic;
  while (world.classic.steps === steps && runner.status(world).player.state !== 'dying') {
    advance(runner, world, input);
  }
}

/** The recorded cell of each body after each step, as `x,y`, where it changed. */
const cellChanges = (cells = []) =>
  cells.map((line) => new Map(line.split(' ').map((change) => change.split(':'))));

function replay({ level, keys, carry, rebirths, steps, cells }) {
  const course = readCourse(runner, {
    'demo.txt': `symbols: classic\n16 28 -1\n${level.join('\n')}\n`,
  });
  const world = runner.start(course, { seed: 0 });
  const [carries, births] = [[...carry], [...rebirths]];
  world.draws = {
    carryCells: () => carries.shift(),
    rebirthCell() {
      const [column, row] = births.shift();
      return { column, row };
    },
  };

  const keyAt = new Map(keys);
  const changes = cellChanges(cells);
  const expected = [];
  let key = 'idle';
  for (let step = 0; step < steps && world.outcome === 'playing'; step++) {
    key = keyAt.get(step) ?? key;
    // A recorded dig waits until the runner can try it. Pressed sooner, ours would be buffered, and
    // made even if another key had replaced it by then.
    const isDig = key.startsWith('dig');
    const isEarly = isDig && !canDig(world);
    playStep(world, isEarly ? 'idle' : key);
    if (isDig && !isEarly) key = 'idle';

    const bodies = [world.classic.runner, ...world.classic.guards];
    changes.forEach(
      (byStep, body) => (expected[body] = byStep.get(String(step)) ?? expected[body]),
    );
    const actual = changes.map((_, body) => `${bodies[body].column},${bodies[body].row}`);
    if (actual.join() !== expected.join())
      expect(actual, `the cells after step ${step}`).toEqual(expected);
    if (runner.status(world).player.state === 'dying')
      expect.fail(`The runner died on step ${step}`);
  }
  return world;
}

/** Looks one step ahead, in a copy: is the runner then neither falling nor still digging? */
function canDig(world) {
  const ahead = runner.copy(world);
  ahead.draws = SEEDED_DRAWS;
  const dug = ahead.classic.holes.at(-1);
  const wasDigging = runner.status(ahead).player.state === 'drilling';
  const wasFalling = mustFall(ahead, ahead.classic.runner);
  playStep(ahead, 'idle');
  return !wasFalling && (!wasDigging || stateOf(dug) === 'mended');
}

describe.runIf(OUTSIDE_LEVELS)('a recorded win', () => {
  const names = OUTSIDE_LEVELS ? readdirSync(FOLDER).filter((name) => name.endsWith('.json')) : [];
  it.each(names)('%s', (name) => {
    const demo = JSON.parse(readFileSync(path.join(FOLDER, name), 'utf8'));
    const { outcome, classic } = replay(demo);
    expect([outcome, classic.steps]).toEqual(['won', demo.steps]);
  });
});
