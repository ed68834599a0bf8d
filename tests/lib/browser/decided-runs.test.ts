// @vitest-environment jsdom
import { afterEach, describe, expect, it } from 'vitest';
import { Session } from '@/lib/browser/session/session';
import { eachTick, IDLE, LEFT, RETRY, RIGHT } from '@/lib/engine/input';
import { runReplay } from '@/lib/engine/replay';
import { advance, isDecided, play } from '@/lib/engine/run';
import { GAME_IDS } from '@/lib/games';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { shippedLevels } from '@/tests/support/shipped';

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

async function open(id, level) {
  const { game, course, listing } = await shippedCourse(id, level);
  const session = new Session(game, { listing, course });
  const world = () => session.run.store.getState().world;
  return { game, course, session, world };
}

describe.each(['restart', 'leave'])('%s', (action) => {
  it('keeps an Invaders win while its tally shows', async () => {
    const [{ id, holds, replay }] = await shippedLevels('invaders');
    const { game, course, session, world } = await open('invaders', id);
    for (const input of eachTick(holds))
      if (world().tally.cannons === null) session.run.step(() => input);
    expect(world().outcome).toBe('playing');
    session[action]();
    const { score, ticks } = runReplay(game, course, replay);
    const [run] = session.board.runs.read();
    expect(run).toMatchObject({ won: true, score, ticks });
    expect(runReplay(game, course, session.board.replayOf(run))).toMatchObject({
      outcome: 'won',
      score,
    });
  });

  it.each(['invaders', 'runner'])('keeps a %s campaign while its last life ends', async (id) => {
    const { game, session, world } = await open(id, 'campaign');
    while (game.status(world()).lives > 0)
      session.run.step(() => (world().tick % 2 ? RETRY : IDLE));
    expect(world().outcome).toBe('playing');
    session[action]();
    expect([session.board.runs.read(), session.board.progress.read()]).toMatchObject([
      [{ won: false }],
      null,
    ]);
  });

  it('puts no run on the board that is still open', async () => {
    const { session } = await open('invaders', 'campaign');
    for (let tick = 0; tick < 300; tick++) session.run.step(() => IDLE);
    session[action]();
    expect(session.board.runs.read()).toEqual([]);
  });
});

it.each(GAME_IDS)('%s knows a win that nothing the player does can change', async (id) => {
  /** A body may coast or fall to its goal for this long. */
  const COASTING_TICKS = 45;
  const [{ id: level, holds }] = await shippedLevels(id);
  const { game, world } = await open(id, level);
  const run = world();
  const inputs = [...eachTick(holds)];
  for (const input of inputs.slice(0, -COASTING_TICKS)) advance(game, run, input);
  const endsAfter = (input) => {
    const { outcome, tick } = play(game, game.copy(run), [{ input, ticks: 600 }]);
    return `${outcome} ${tick}`;
  };
  const [end, ...others] = [IDLE, LEFT, RIGHT].map(endsAfter);
  const isCertain = end.startsWith('won') && others.every((other) => other === end);
  expect(isDecided(game, run)).toBe(isCertain);
});
