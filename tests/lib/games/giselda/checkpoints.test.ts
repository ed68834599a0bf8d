// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '@/lib/browser/session/session';
import { readCheckpoint, writeCheckpoint } from '@/lib/engine/checkpoint';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick, firstTicks } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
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
  ['is from another release', (checkpoint) => ({ ...checkpoint, release: 'older' })],
  [
    'has a damaged checkpoint',
    (checkpoint) => ({ ...checkpoint, world: checkpoint.world.slice(0, 99) }),
  ],
])('a save that %s continues from its inputs', async (_, change) => {
  expect(await reopen(change)).toBe(TICKS);
});
