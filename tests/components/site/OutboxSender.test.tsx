// @vitest-environment jsdom
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { OutboxSender } from '@/components/site/OutboxSender';
import { fetchRecords } from '@/lib/browser/network/api';
import { ANSWER_DEADLINE_MS } from '@/lib/browser/network/request';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { enqueue, outbox } from '@/lib/browser/saves/outbox';
import { playerName } from '@/lib/browser/saves/profile';
import { ScoreEntry } from '@/lib/browser/session/score-entry';
import { catalogue } from '@/lib/server/levels/shipped';

const pizza = await catalogue('pizza');
const board = new LocalBoard(pizza.about.id, pizza.levels[0]);
const run = (id) => ({
  id,
  name: 'Ada',
  won: true,
  score: 0,
  ticks: 9,
  jumps: 0,
  inputs: 'right*9',
  playedAt: id,
  sent: false,
});

const fetch = vi.fn();
const answer =
  (status, headers = {}) =>
  async () =>
    Response.json({ rank: 1 }, { status, headers });
const failure = (status, code) => async () =>
  Response.json({ error: { code, message: 'No' } }, { status });
const keysSent = () => fetch.mock.calls.map(([, { body }]) => JSON.parse(body).key);
const wait = (seconds) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000));
const finish = (id) => act(() => board.send(run(id), 'Ada').catch(() => undefined));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', fetch.mockReset());
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  localStorage.clear();
});

it.each([
  ['down', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['busy', answer(503)],
  ['behind a proxy that cannot reach it', async () => new Response('Bad Gateway', { status: 502 })],
  ['behind a proxy that wants a password', async () => new Response('Sign in', { status: 401 })],
  [
    'behind a proxy that has lost its route',
    async () => new Response('Not Found', { status: 404 }),
  ],
  ['set up to take this page for another site', failure(403, 'cross-origin')],
])('runs made while the server is %s are sent in order by a later page', async (_, failure) => {
  fetch.mockImplementation(failure);
  await finish('first');
  await finish('second');
  render(<OutboxSender />);
  await wait(600);
  expect(keysSent().filter((key) => key === 'first').length).toBeLessThan(20);

  fetch.mockReset().mockImplementation(answer(201));
  await wait(600);
  expect(keysSent()).toEqual(['first', 'second']);
  expect(board.runs.read().map(({ sent }) => sent)).toEqual([true, true]);
  expect(outbox.read()).toEqual([]);
});

it('waits as long as a rate limit asks', async () => {
  render(<OutboxSender />);
  fetch.mockImplementation(answer(429, { 'Retry-After': '40' }));
  await finish('first');
  await wait(3);
  fetch.mockReset().mockImplementation(answer(201));
  await wait(38);
  expect(keysSent()).toEqual([]);
  await wait(2);
  expect(keysSent()).toEqual(['first']);
});

it('does not wait once the device is online again', async () => {
  render(<OutboxSender />);
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await finish('first');
  await wait(100);
  fetch.mockImplementation(answer(201));
  fireEvent.online(window);
  await wait(0);
  expect(outbox.read()).toEqual([]);
});

it('gives up a run that is refused for good, which stays on the device', async () => {
  render(<OutboxSender />);
  fetch.mockImplementation(failure(409, 'version'));
  await finish('first');
  await wait(600);
  expect(keysSent()).toEqual(['first']);
  expect(board.runs.read()).toMatchObject([{ id: 'first', sent: false }]);
});

it('a run that the server keeps failing on holds up no other', async () => {
  render(<OutboxSender />);
  fetch.mockImplementation((_, { body }) =>
    JSON.parse(body).key === 'stuck' ? failure(503, 'busy')() : answer(201)(),
  );
  await finish('stuck');
  await finish('next');
  expect(keysSent()).toEqual(['stuck', 'next']);
  act(() => enqueue({ key: 'queued', name: 'Ada', replay: board.replayOf(run('queued')) }));
  await wait(10);
  expect(outbox.read().map(({ key }) => key)).toEqual(['stuck']);
});

it('the best run that waits for a name is sent when a name is given, on any page', async () => {
  render(<OutboxSender />);
  fetch.mockImplementation(answer(201));
  act(() => {
    new ScoreEntry(board, { ...run('slow'), name: null, ticks: 20 });
    new ScoreEntry(board, { ...run('fast'), name: null });
  });
  await wait(60);
  expect(keysSent()).toEqual([]);
  act(() => playerName.update(() => 'Bo'));
  await wait(5);
  expect(fetch.mock.calls.map(([, { body }]) => JSON.parse(body))).toMatchObject([
    { key: 'fast', name: 'Bo' },
  ]);
  expect(board.runs.read()[0]).toMatchObject({ name: 'Bo', sent: true });
});

it('a run whose answer was lost goes under a new key when its name is switched', async () => {
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch')).mockImplementation(answer(201));
  const entry = new ScoreEntry(board, { ...run('typo'), name: null });
  entry.sign('Evv');
  await expect(entry.send('Evv')).rejects.toThrow('cannot be reached');
  entry.sign('Eve');
  await entry.send('Eve');
  const [first, second, ...others] = fetch.mock.calls.map(([, { body }]) => JSON.parse(body));
  expect([first.name, second.name, others]).toEqual(['Evv', 'Eve', []]);
  expect(second.key).not.toBe(first.key);
  expect([outbox.read(), board.runs.read()]).toMatchObject([[], [{ name: 'Eve', sent: true }]]);
});

it('a read that the server never answers fails at its deadline', async () => {
  fetch.mockImplementation(
    (_, { signal }) =>
      new Promise((_, fail) =>
        signal.addEventListener('abort', () => fail(new DOMException('', 'AbortError'))),
      ),
  );
  const outcome = fetchRecords('pizza').catch(({ message }) => message);
  await wait(ANSWER_DEADLINE_MS / 1000);
  expect(await outcome).toBe('The server is not answering');
});
