import { describe, expect, it } from 'vitest';
import { Chart } from '@/lib/engine/chart';
import { GAME_IDS, loadGame } from '@/lib/games';
import { createRunStore, scriptedInput } from '@/lib/play/run-store';
import { activeLeaves, chartName, XRay } from '@/lib/play/x-ray';
import { playerChart } from '@/machines/games/windows/player';
import { shippedLevels } from '@/tests/support/shipped';

describe.each(GAME_IDS)('the X-ray of %s', async (id) => {
  const game = await loadGame(id);
  const { course, holds } = (await shippedLevels(id))[1];

  it('begins on the player, finds whatever has a transition, and changes nothing', () => {
    const [watched, plain] = [createRunStore(game, course), createRunStore(game, course)];
    const [source, same] = [scriptedInput(holds), scriptedInput(holds)];
    const [seen, heard] = [new Set(), new Set()];
    watched.subscribe(({ world }) =>
      world.journal?.forEach(({ entity }) =>
        heard.add(entity.chartState.snapshot.xstate.machine.id),
      ),
    );
    const xRay = new XRay(game, watched);
    const stop = xRay.watch();
    for (let tick = 0; tick < 900; tick++) {
      watched.getState().step(source);
      plain.getState().step(same);
      for (const { chartState } of xRay.view.getState().entities)
        seen.add(chartState.snapshot.xstate.machine.id);
    }
    const { world } = watched.getState();
    expect(xRay.view.getState().snapshot.state).toBe(game.status(world).player.state);
    expect([...seen]).toEqual(expect.arrayContaining([...heard]));
    expect(heard.size).toBeGreaterThan(0);
    expect(game.status(world)).toEqual(game.status(plain.getState().world));
    stop();
    expect(world.journal).toBeUndefined();
  });
});

it('lists the innermost active state of each region, with its description', () => {
  const leaves = activeLeaves(new Chart(playerChart).start().snapshot);
  expect(leaves.map(({ key, description }) => [key, description])).toEqual([
    ['falling', 'Falls without having jumped.'],
    ['idle', 'No jump is waiting.'],
  ]);
});

it('stays on an entity that has died, with its log, until the run restarts', async () => {
  const game = await loadGame('invaders');
  const [{ course, holds }] = await shippedLevels('invaders');
  const store = createRunStore(game, course);
  const source = scriptedInput(holds);
  const xRay = new XRay(game, store);
  xRay.watch();
  const view = () => xRay.view.getState();
  const [invader] = store.getState().world.invaders;
  xRay.select(invader);
  while (view().entities.includes(invader)) store.getState().step(source);
  for (let tick = 0; tick < 10; tick++) store.getState().step(source);
  expect(view().selected).toBe(invader);
  expect([view().snapshot.state, view().log[0].entered]).toEqual(['dead', 'dead']);

  store.getState().restart();
  expect(view().entities).toContain(view().selected);
  expect(chartName(view().selected)).toBe(chartName(invader));
});
