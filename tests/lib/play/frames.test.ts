// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { renderHook } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createRunStore, scriptedInput } from '@/lib/play/run-store';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick, IDLE, parseInputs } from '@/lib/engine/input';
import { play, resultOf } from '@/lib/engine/run';
import { GAME_IDS } from '@/lib/games';
import { catalogue, shippedCourse } from '@/lib/server/levels/shipped';

afterEach(() => vi.unstubAllGlobals());

/** A display whose frames the test hands out. */
function fakeDisplay() {
  let waiting: FrameRequestCallback | null = null;
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => (waiting = callback));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = null));
  return {
    frame: (ms: number) => waiting?.((now += ms)),
    isWatched: () => waiting !== null,
  };
}

describe.each(GAME_IDS)('%s', async (id) => {
  const level = (await catalogue(id)).levels[0]!.id;
  const { game, course } = await shippedCourse(id, level);
  const { inputs } = JSON.parse(readFileSync(`public/levels/${id}/${level}.replay.json`, 'utf8'));
  const holds = parseInputs(inputs, game.buttons);
  const headless = play(game, game.start(course, { seed: rankedSeed(course) }), holds);

  function mount(source = scriptedInput(holds)) {
    const display = fakeDisplay();
    const store = createRunStore(game, course);
    const hook = renderHook(
      (running) => useAnimationFrame(running, (ms) => store.getState().frame(ms, source)),
      { initialProps: true },
    );
    display.frame(0);
    return { display, store, hook };
  }

  it.each([30, 60, 144, 240])('gives the same result, as soon, at %i frames a second', (rate) => {
    const { display, store } = mount();
    let frames = 0;
    for (; store.getState().world.outcome === 'playing'; frames++) display.frame(1000 / rate);
    const { world, recording } = store.getState();
    expect(resultOf(game, world)).toEqual(resultOf(game, headless));
    expect(game.status(world)).toEqual(game.status(headless));
    expect([...eachTick(recording)]).toEqual([...eachTick(holds)].slice(0, headless.tick));
    expect(frames / rate).toBeCloseTo(headless.tick / 60, 1);
  });

  it('slows down for a stall, and does not fast-forward', () => {
    const { display, store } = mount(() => IDLE);
    display.frame(10_000);
    expect(store.getState().world.tick).toBe(5);
  });

  it('publishes once a frame, however many ticks it runs', () => {
    const { display, store } = mount(() => IDLE);
    const listener = vi.fn();
    store.subscribe(listener);
    display.frame(50);
    expect([store.getState().world.tick, listener.mock.calls.length]).toEqual([3, 1]);
  });

  it('asks for no frames while it is not running', () => {
    const { display, hook } = mount();
    hook.rerender(false);
    expect(display.isWatched()).toBe(false);
  });
});
