// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Cabinet } from '@/components/cabinet/Cabinet';
import { loadGameWithView } from '@/components/games';
import { hardware } from '@/lib/browser/input/device';
import { playerName } from '@/lib/browser/saves/profile';
import { Session } from '@/lib/browser/session/session';
import { formatInputs, parseInputs } from '@/lib/engine/input';
import { GAME_IDS } from '@/lib/games';
import { catalogue, shippedCourse } from '@/lib/server/levels/shipped';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(1000);
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(700);
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  hardware.setState({ device: 'keyboard' });
});

const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
const shown = () => screen.getByRole('main').dataset.screen;
const click = (name: string) => fireEvent.click(screen.getByRole('button', { name }));
const press = (code: string) => {
  fireEvent.keyDown(document.body, { code, key: code });
  fireEvent.keyUp(document.body, { code, key: code });
};

describe.each(GAME_IDS)('the cabinet of %s', async (id) => {
  const { view } = await loadGameWithView(id);
  const { id: first, terms } = (await catalogue(id)).levels[0]!;
  const { game, course } = await shippedCourse(id, 'campaign');
  const hasLives = game.status(game.start(course, { seed: 0 })).lives !== null;

  async function open(level = first) {
    const { game, course, listing } = await shippedCourse(id, level);
    const session = new Session(game, { listing, course });
    await view.prepare?.(course);
    render(
      <Cabinet {...{ session, view }} opening="menu" onNext={undefined} onStopDemo={() => {}} />,
    );
    return { session, tick: () => session.run.store.getState().world.tick };
  }

  async function win(session: Session, help = undefined) {
    const { inputs } = JSON.parse(readFileSync(`public/levels/${id}/${first}.replay.json`, 'utf8'));
    const holds = parseInputs(inputs, session.game.buttons);
    press('Enter');
    const progress = { inputs: formatInputs(holds.slice(0, -1), session.game.buttons) };
    const { course } = await shippedCourse(id, first);
    act(() => session.run.start({ course, progress, assist: help, script: holds.slice(-1) }));
    for (let second = 0; second < 30 && shown() === 'play'; second++) await wait(1000);
  }

  it('types out the title, which any key skips', async () => {
    const { session } = await open();
    const typed = () => screen.getByRole('heading', { level: 3 }).firstChild?.textContent;
    await wait(120);
    expect(typed()).toBe(session.listing.name.slice(0, 3));
    press('ShiftLeft');
    expect(typed()).toBe(session.listing.name);
  });

  it('blinks its prompt, less than three times a second', async () => {
    await open();
    press('ShiftLeft');
    const lit = [];
    for (let look = 0; look < 24; look++, await wait(100)) {
      lit.push(screen.getByText('Press Enter').dataset.lit === 'true' ? '#' : '.');
    }
    expect(lit.join('')).toBe('########....########....');
  });

  it('runs no ticks on the title screen, and starts on Enter', async () => {
    const { tick } = await open();
    await wait(500);
    expect([shown(), tick()]).toEqual(['menu', 0]);
    press('Enter');
    await wait(500);
    expect(shown()).toBe('play');
    expect(tick()).toBeGreaterThan(25);
    expect(document.querySelector('[data-entity="player"]')?.getAttribute('data-state')).toMatch(
      /\w/,
    );
  });

  it('pauses when the tab is hidden, and runs no ticks until the countdown is over', async () => {
    const { tick } = await open();
    press('Enter');
    await wait(200);
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange', { bubbles: true }));
    const before = tick();
    await wait(5000);
    expect(shown()).toBe('pause');

    click('Resume');
    for (const count of ['3', '2', '1']) {
      expect([screen.getByRole('status').textContent, tick()]).toEqual([count, before]);
      await wait(450);
    }
    expect(shown()).toBe('play');
  });

  it.runIf(terms.long)('spends a life on R in a long level', async () => {
    const { session } = await open();
    press('Enter');
    await wait(500);
    press('KeyR');
    await wait(100);
    expect([shown(), game.status(session.run.store.getState().world).lives]).toEqual(['play', 2]);
  });

  it.skipIf(terms.long)('restarts a level at once on R', async () => {
    const { tick } = await open();
    press('Enter');
    await wait(500);
    press('KeyR');
    expect([shown(), tick()]).toEqual(['play', 0]);
  });

  it('asks before it throws a campaign away', async () => {
    const { tick } = await open('campaign');
    press('Enter');
    await wait(500);
    press('Escape');
    click('Restart');
    press('Escape');
    expect(tick()).toBeGreaterThan(0);
    click('Restart');
    click('Start over');
    expect([shown(), tick()]).toEqual(['play', 0]);
  });

  it.runIf(hasLives)('asks before R spends the last life of a campaign', async () => {
    const { session } = await open('campaign');
    const lives = () => session.game.status(session.run.store.getState().world).lives;
    press('Enter');
    for (const left of [2, 1, 1]) {
      press('KeyR');
      await wait(3000);
      expect(lives()).toBe(left);
    }
    expect(screen.getByRole('dialog').textContent).toContain('Start over?');
  });

  it("never undoes another tab's progress", async () => {
    const { session } = await open('campaign');
    press('Enter');
    await wait(500);
    press('Escape');
    const newer = { inputs: 'idle*90', ticks: 90 };
    act(() => session.board.progress.update(() => newer));
    cleanup();
    expect(session.board.progress.read()).toEqual(newer);
  });

  it('keeps presses that trail from play off the screen that follows', async () => {
    const { session } = await open();
    // The arrows would not do: the screen that follows has a use for them.
    const keys = session.game.about.controls.flatMap((control) => control.keys);
    const code = keys.find((key) => !key.startsWith('Arrow'));
    const reachesThePage = () => fireEvent.keyDown(document.body, { code });
    const mashing = setInterval(reachesThePage, 200);
    await win(session);
    clearInterval(mashing);
    expect([shown(), reachesThePage()]).toEqual(['victory', false]);
    await wait(500);
    expect(reachesThePage()).toBe(true);
  });

  it('sends a best by itself once it has a name, as inputs and no result', async () => {
    const fetch = vi
      .fn()
      .mockResolvedValue(
        Response.json({ rank: 6, fairRank: 4, name: 'Regular', player: null, flag: null }),
      );
    vi.stubGlobal('fetch', fetch);
    playerName.update(() => 'Regular');
    await win((await open()).session);
    await wait(10);
    expect(screen.getByRole('status').textContent).toBe('Verified. Regular is #4 on the board.');
    expect(Object.keys(JSON.parse(fetch.mock.calls[0]![1].body))).toEqual([
      'name',
      'replay',
      'key',
      'player',
    ]);
  });

  it('gives the keys to the name field whenever it shows, until the player skips it', async () => {
    await win((await open()).session, { speed: 0.9, invincible: false });
    expect(screen.queryByRole('textbox')).toBeNull();
    cleanup();

    for (const words of ['Your first unassisted result here.', 'Exactly your best.']) {
      await win((await open()).session);
      expect(document.activeElement).toBe(screen.getByRole('textbox'));
      expect(screen.getByRole('dialog').textContent).toContain(words);
      if (words.startsWith('Exactly'))
        fireEvent.keyDown(document.activeElement!, { key: 'Escape' });
      cleanup();
    }

    await win((await open()).session);
    expect(screen.queryByRole('textbox')).toBeNull();
    fireEvent.keyDown(document.activeElement!, { code: 'KeyR', key: 'r' });
    expect(shown()).toBe('play');
  });

  it('offers to continue a run that was left for another page', async () => {
    const { tick } = await open();
    press('Enter');
    await wait(500);
    press('Escape');
    const left = tick();
    cleanup();

    hardware.setState({ device: 'touch' });
    const back = await open();
    expect(screen.getByRole('dialog').textContent).toContain('Tap Continue');
    click('Continue');
    expect([left > 0, back.tick()]).toEqual([true, left]);
  });

  it('says so when a paused run could not be saved', async () => {
    await open('campaign');
    press('Enter');
    await wait(500);
    const refuse = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });
    press('Escape');
    expect(screen.getByRole('dialog').textContent).toContain('not saving');
    expect(screen.getByRole('dialog').textContent).not.toContain('is saved');
    refuse.mockRestore();
    click('Resume');
    await wait(2000);
    press('Escape');
    expect(screen.getByRole('dialog').textContent).toContain('is saved');
  });

  it('says what is wrong with a name, and keeps the run', async () => {
    const { session } = await open();
    await win(session);
    fireEvent.change(screen.getByRole('textbox'), { target: { value: 'x'.repeat(21) } });
    click('Submit');
    expect(screen.getByRole('alert').textContent).toBe('A name has 1 to 20 characters.');
    expect(session.board.runs.read()).toHaveLength(1);
  });
});
