/** @module-tag slow */

// @vitest-environment jsdom
import { createHash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '@/lib/browser/session/session';
import { readCheckpoint, writeCheckpoint } from '@/lib/engine/checkpoint';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick, firstTicks } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
import { entitiesIn } from '@/lib/games/giselda/world';
import { scriptedInput } from '@/lib/play/run-store';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { shippedLevels } from '@/tests/support/shipped';
import { fingerprint } from '@/tests/support/worlds';

afterEach(() => {
  localStorage.clear();
  vi.restoreAllMocks();
});

const campaigns = (await shippedLevels('giselda')).filter(({ course }) => course.campaign);
const checkpoints = giselda.checkpoints!;

test.each(campaigns)(
  '$id ends the same when it is written and read again every 151 ticks',
  ({ course, holds }) => {
    const start = () => giselda.start(course, { seed: rankedSeed(course) });
    const [straight, first] = [start(), start()];
    let resumed = start();
    for (const input of eachTick(holds)) {
      if (resumed.tick % 151 === 0)
        resumed = readCheckpoint(checkpoints, first, writeCheckpoint(checkpoints, resumed));
      advance(giselda, straight, input);
      advance(giselda, resumed, input);
    }
    expect(resumed.outcome).toBe('won');
    expect(fingerprint(resumed)).toBe(fingerprint(straight));
  },
  120_000,
);

test('the version is raised whenever the shape of a world or the names in a chart change', () => {
  const shape = new Set<string>();
  for (const { course, holds } of campaigns) {
    const world = giselda.start(course, { seed: rankedSeed(course) });
    for (const input of eachTick(holds)) {
      advance(giselda, world, input);
      if (world.cues.length === 0) continue;
      for (const each of [world, ...entitiesIn(world)]) shape.add(Object.keys(each).sort().join());
    }
  }
  const namesOf = (node) => [
    node.id,
    ...node.after.map(({ eventType }) => eventType),
    ...Object.values(node.states).flatMap(namesOf),
  ];
  const names = giselda.charts.flatMap(({ machine }) => namesOf(machine.root));
  const digest = createHash('sha256')
    .update([...[...shape].sort(), ...names].join())
    .digest('hex');
  // If this fails, raise the version as well as changing the digest.
  expect([checkpoints.version, digest.slice(0, 12)]).toEqual([1, '6c783038545d']);
}, 60_000);

const TICKS = 3000;

/** Saves some of the quest, changes the save, and opens it again. */
async function reopen(change) {
  const { game, course, listing } = await shippedCourse('giselda', 'campaign-quest');
  const { holds } = campaigns.find(({ id }) => id === 'campaign-quest')!;
  const before = new Session(game, { listing, course });
  const source = scriptedInput(firstTicks(holds, TICKS));
  for (let tick = 0; tick < TICKS; tick++) before.run.step(source);
  before.save();
  before.board.progress.update((saved) => ({ ...saved, checkpoint: change(saved.checkpoint) }));

  const step = vi.spyOn(game, 'step');
  const after = new Session(game, { listing, course });
  const worldOf = ({ run }) => fingerprint({ ...run.store.getState().world, cues: [] });
  expect([worldOf(after), after.run.progress]).toEqual([worldOf(before), before.run.progress]);
  return step.mock.calls.length;
}

test('a saved quest continues without playing a tick', async () => {
  expect(await reopen((checkpoint) => checkpoint)).toBe(0);
});

test.each([
  ['has no checkpoint', () => undefined],
  ['has a checkpoint of another version', (checkpoint) => checkpoint.replace(/\d+/, '0')],
  ['has a damaged checkpoint', (checkpoint) => checkpoint.slice(0, 99)],
])('a save that %s continues from its inputs', async (_, change) => {
  expect(await reopen(change)).toBe(TICKS);
});
