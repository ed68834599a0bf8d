// @vitest-environment jsdom
import { afterEach, expect, it, vi } from 'vitest';
import { earlierTextFile, listingOf, versionsOf } from '@/lib/api/catalogue';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { outbox } from '@/lib/browser/saves/outbox';
import { playerName } from '@/lib/browser/saves/profile';
import { openSession } from '@/lib/browser/session/open-session';
import { readCourse } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { giselda } from '@/lib/games/giselda';
import { scriptedInput } from '@/lib/play/run-store';
import { BLOCKED_DOORWAY, OUT_AND_BACK, winThroughWall } from '@/tests/support/blocked-doorway';

afterEach(() => {
  localStorage.clear();
  vi.unstubAllGlobals();
});

const ID = '01-corridor';
const course = readCourse(giselda, BLOCKED_DOORWAY);
const today = { ...listingOf(giselda, ID, course, BLOCKED_DOORWAY), marks: [1, 2, 3] };
const asReleased = { hash: course.hash, rules: 1, marks: [60, 120, 180] };

function open(listing, files, ghosts = []) {
  vi.stubGlobal('fetch', async (url) => new Response(files[/giselda\/(.*)\?/.exec(url)[1]]));
  const catalogue = { about: giselda.about, levels: [listing] };
  return openSession({ game: giselda, catalogue, id: ID }, { demo: false, ghosts });
}

const earlierBoard = () => new LocalBoard('giselda', { ...today, ...asReleased });
const heightOf = (world) => giselda.status(world).player.y;

function play(session, inputs, ticks) {
  const source = scriptedInput(parseInputs(inputs, giselda.buttons));
  for (let tick = 0; tick < ticks; tick++) session.run.step(source);
}

it('a saved run goes on under its own rules, and its win is an earlier board’s', async () => {
  earlierBoard().progress.update(() => ({ inputs: OUT_AND_BACK, ticks: 250 }));
  playerName.update(() => 'Ada');
  const listing = { ...today, earlier: [asReleased] };
  const session = await open(listing, BLOCKED_DOORWAY);
  expect(heightOf(session.run.store.getState().world)).toBe(6.5);

  play(session, winThroughWall().slice(OUT_AND_BACK.length), 600);
  expect(session.finish().result.outcome).toBe('won');
  session.restart();
  expect(session.listing.rules).toBe(2);
  expect([earlierBoard().runs.read().length, session.board.runs.read().length]).toEqual([1, 0]);
  expect(outbox.read()).toMatchObject([{ replay: { rules: 1 } }]);
});

it('a saved run goes on in the text that the level had', async () => {
  const files = { ...BLOCKED_DOORWAY, '0-0.txt': BLOCKED_DOORWAY['0-0.txt'].replace('P', ' ') };
  const redesigned = listingOf(giselda, ID, readCourse(giselda, files), files);
  earlierBoard().progress.update(() => ({ inputs: OUT_AND_BACK, ticks: 250 }));
  const session = await open(
    { ...redesigned, earlier: versionsOf(course) },
    { ...files, [earlierTextFile(ID, course.hash)]: JSON.stringify({ files: BLOCKED_DOORWAY }) },
  );
  expect(heightOf(session.run.store.getState().world)).toBe(6.5);
  session.restart();
  expect(session.listing.hash).toBe(redesigned.hash);
});

const oldRun = {
  id: 'old',
  name: null,
  won: true,
  score: 0,
  ticks: 600,
  jumps: 0,
  inputs: OUT_AND_BACK,
  playedAt: '',
  sent: false,
};

it('a medal carries over, by the marks that it was won under', () => {
  earlierBoard().keep(oldRun);
  const history = new LevelHistory('giselda', { ...today, earlier: [asReleased] });
  expect([history.medal, history.isWon]).toEqual(['gold', true]);
});

it('a ghost plays under its own rules beside a run under the newest', async () => {
  earlierBoard().keep(oldRun);
  const session = await open(today, BLOCKED_DOORWAY, ['old']);
  play(session, OUT_AND_BACK, 250);
  const { world } = session.run.store.getState();
  expect([heightOf(world), heightOf(session.lineup.runs[0].world)]).toEqual([2.5, 6.5]);
});
