// @vitest-environment jsdom
import { afterEach, expect, it } from 'vitest';
import { earnedBy } from '@/lib/api/awards';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { outbox } from '@/lib/browser/saves/outbox';
import { shippedCourse } from '@/lib/server/levels/shipped';

afterEach(() => localStorage.clear());

const { listing: stage } = await shippedCourse('invaders', '01-first-contact');
const { listing: map } = await shippedCourse('pizza', '13-night-ferry');

let count = 0;
const runOf = (figures) => ({
  ...{ id: String(++count), name: 'Ada', won: true, score: 0, ticks: 9000, jumps: 0 },
  ...{ inputs: 'idle', playedAt: '2026-01-01T00:00:00Z', sent: false, ...figures },
});

function medalAfter(level, ...runs) {
  for (const run of runs) new LocalBoard('invaders', level).keep(run);
  return new LevelHistory('invaders', level).medal;
}

/** What 1.0.0 asked for silver on the first stage. */
const OLD_SILVER = { score: 730 };

it('a run of 1.0.0 keeps its silver, which the same score no longer earns', () => {
  const today = runOf({ ...OLD_SILVER, medal: earnedBy(stage, OLD_SILVER) });
  expect(medalAfter(stage, today)).toBe('bronze');
  expect(medalAfter(stage, runOf(OLD_SILVER))).toBe('silver');
});

it('a medal outlasts higher marks, and a board full of better runs that miss them', () => {
  const raised = { ...stage, marks: [9000, 8000, 100], authorMark: undefined };
  const better = Array.from({ length: 12 }, () =>
    runOf({ score: 2000, ticks: 9, medal: 'bronze' }),
  );
  expect(medalAfter(raised, runOf({ score: 1000, medal: 'gold' }), ...better)).toBe('gold');
});

it('a slow run with a badge is kept and sent, but an assisted one earns none', () => {
  const board = new LocalBoard('pizza', map);
  const slow = runOf({ badges: ['all-tips'] });
  board.keep(slow);
  board.keep(runOf({ badges: ['golden-slice'], assist: { speed: 1, invincible: true } }));
  for (let ticks = 2000; ticks < 2012; ticks++) board.keep(runOf({ ticks }));
  board.sendBests();
  const history = new LevelHistory('pizza', map);
  expect(map.badges.map((badge) => history.hasBadge(badge))).toEqual([false, true]);
  expect(outbox.read().map(({ key }) => key === slow.id)).toEqual([false, true]);
});
