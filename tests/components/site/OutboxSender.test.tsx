// @vitest-environment jsdom
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { OutboxSender } from '@/components/site/OutboxSender';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { outbox } from '@/lib/browser/saves/outbox';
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
])('runs made while the server is %s are sent in order by a later page', async (_, failure) => {
  fetch.mockImplementation(failure);
  await finish('first');
  await finish('second');
  render(<OutboxSender />);
  await wait(600);
  expect(fetch.mock.calls.length).toBeLessThan(20);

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
  fetch.mockImplementation(answer(409));
  await finish('first');
  await wait(600);
  expect(keysSent()).toEqual(['first']);
  expect(board.runs.read()).toMatchObject([{ id: 'first', sent: false }]);
});
