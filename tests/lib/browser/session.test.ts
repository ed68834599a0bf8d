// @vitest-environment jsdom
import { afterEach, describe, expect, it } from 'vitest';
import { outbox } from '@/lib/browser/saves/outbox';
import { assist, playerName } from '@/lib/browser/saves/profile';
import { Session } from '@/lib/browser/session/session';
import { eachTick, IDLE, parseInputs } from '@/lib/engine/input';
import { awardFor } from '@/lib/api/awards';
import { fingerprint } from '@/tests/support/worlds';
import { isAssisted, runReplay } from '@/lib/engine/replay';
import { scriptedInput } from '@/lib/play/run-store';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { shippedLevels } from '@/tests/support/shipped';

afterEach(() => localStorage.clear());

const [first] = await shippedLevels('windows');

async function open(level) {
  const { game, course, listing } = await shippedCourse('windows', level);
  return new Session(game, { listing, course });
}

function play(session, ticks, source = () => IDLE) {
  for (let tick = 0; tick < ticks; tick++) session.run.step(source);
}

it("a tab does not save over another tab's longer run", async () => {
  const [one, other] = [await open('campaign'), await open('campaign')];
  play(one, 500);
  one.save();
  play(other, 20);
  other.save();
  expect(one.board.progress.read().ticks).toBe(500);
  play(other, 600);
  other.save();
  expect(one.board.progress.read().ticks).toBe(620);
});

it('a saved run stays assisted after assist is turned off', async () => {
  assist.update(() => ({ speed: 0.5, invincible: true }));
  const before = await open('campaign');
  play(before, 10);
  before.save();
  assist.update(() => assist.empty);
  const after = await open('campaign');
  expect(after.run.assist).toEqual({ speed: 0.5, invincible: true });
  after.run.frame(50, () => IDLE);
  expect(after.run.result.ticks, 'it plays on at full speed').toBe(13);
  after.restart();
  expect(after.run.assist).toBeUndefined();
});

it('an assisted run is kept and marked, and never hides a fair one from the hosted board', async () => {
  const fair = await open(first.id);
  play(fair, 30);
  play(fair, 600, scriptedInput(first.holds));
  const { result } = fair.finish();

  assist.update(() => ({ speed: 0.8, invincible: false }));
  playerName.update(() => 'Ada');
  const helped = await open(first.id);
  play(helped, 600, scriptedInput(first.holds));
  helped.finish();
  helped.board.sendBests();

  expect(helped.board.runs.read().map((run) => run.assist?.speed)).toEqual([undefined, 0.8]);
  expect(outbox.read().map(({ replay }) => runReplay(fair.game, first.course, replay))).toEqual([
    result,
  ]);
});

it('a rewind takes back four seconds exactly, and marks the run for good', async () => {
  const { game, course, listing } = await shippedCourse('runner', 'campaign');
  const session = new Session(game, { listing, course });
  const source = scriptedInput((await shippedLevels('runner')).at(-1).holds);
  const worldNow = () => fingerprint(session.run.store.getState().world);
  play(session, 100, source);
  const before = worldNow();
  play(session, 240, source);
  session.run.rewind();
  expect(worldNow()).toBe(before);
  session.save();
  expect(isAssisted(new Session(game, { listing, course }).run)).toBe(true);
});

describe('undo', () => {
  const playOn = (session, inputs) => {
    const holds = parseInputs(inputs, session.game.buttons);
    for (const input of eachTick(holds)) session.run.step(() => input);
  };
  const xOf = ({ game, run }) => game.status(run.store.getState().world).player.x;
  const TWO_HOPS = 'jump+right*48 idle*30 jump+right*48 idle*30';

  it('goes back one landing at a time, and makes the run practice until none of it is left', async () => {
    const session = await open('02-drag-and-drop');
    playOn(session, TWO_HOPS);
    const now = () => [xOf(session), session.run.assist?.rewound];
    expect([now(), ...[1, 2].map(() => (session.rewind(), now()))]).toEqual([
      [312, undefined],
      [216, true],
      [120, undefined],
    ]);
  });

  it('goes back into a run that a fall has just restarted', async () => {
    const session = await open('02-drag-and-drop');
    playOn(session, `${TWO_HOPS} right*30 idle*90`);
    expect(session.restartsAtOnce).toBe(true);
    session.restart();
    playOn(session, 'idle*20');
    session.rewind();
    expect(xOf(session)).toBe(312);
  });

  it('leaves a run ranked if it goes back to the very start', async () => {
    const session = await open('02-drag-and-drop');
    playOn(session, 'idle*10 right*40');
    session.rewind();
    expect([xOf(session), session.run.assist]).toEqual([120, undefined]);
  });
});

it("the author's medal takes the stored solution's result or better", async () => {
  const { game, course, listing } = await shippedCourse('windows', first.id);
  const result = runReplay(game, course, first.replay);
  const slower = { ...result, ticks: result.ticks + 1 };
  expect([awardFor(listing, result), awardFor(listing, slower)]).toEqual(['author', 'gold']);
});
