// @vitest-environment jsdom
import * as v from 'valibot';
import { afterEach, expect, it, vi } from 'vitest';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { saveTrouble, Slot } from '@/lib/browser/saves/slot';
import { catalogue } from '@/lib/server/levels/shipped';

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  saveTrouble.setState({ message: null });
});

const list = (name: string) => new Slot(name, v.array(v.number()), []);

it('builds on what another tab has stored', () => {
  const slot = list('tabs');
  slot.update((numbers) => [...numbers, 1]);
  localStorage.setItem('statecade:tabs', JSON.stringify({ format: 1, value: [1, 2] }));
  slot.update((numbers) => [...numbers, 3]);
  expect(slot.read()).toEqual([1, 2, 3]);
});

it.each(['{broken', '{"format":2,"value":[1]}', '{"format":1,"value":"words"}'])(
  'sets aside and reports %s, and never deletes it',
  (text) => {
    localStorage.setItem('statecade:odd', text);
    list('odd').update((numbers) => [...numbers, 7]);
    expect(list('odd').read()).toEqual([7]);
    expect(Object.values(localStorage)).toContain(text);
    expect(saveTrouble.getState().message).toContain('could not be read');
  },
);

it('goes on in memory, with a warning, when storage is full', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  list('full').update(() => [1]);
  expect(list('full').read()).toEqual([1]);
  expect(saveTrouble.getState().message).toContain('not saving');
});

async function timedBoard() {
  const pizza = await catalogue('pizza');
  return new LocalBoard(pizza.about.id, pizza.levels[0]!);
}

const run = (ticks: number, name: string, sent = false) => ({
  ...{ id: `${name}${ticks}`, name, ticks, sent },
  ...{ won: true, score: 0, jumps: 0, inputs: 'idle', playedAt: '2026-01-01T00:00:00.000Z' },
});

it("keeps a device's ten best runs, and each name's best besides", async () => {
  const board = await timedBoard();
  board.keep(run(900, 'slow'));
  for (let ticks = 112; ticks > 100; ticks--) board.keep(run(ticks, 'quick'));
  expect(board.runs.read().map(({ ticks }) => ticks)).toEqual([
    101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 900,
  ]);
});

it('sends a run only if it beats what the hosted board has under that name', async () => {
  const board = await timedBoard();
  board.keep(run(100, 'one'));
  board.keep(run(200, 'one', true));
  expect(board.isWorthSending(run(150, 'one'))).toBe(true);
  expect(board.isWorthSending({ ...run(200, 'one'), id: 'a tie' })).toBe(false);
  expect(board.isWorthSending(run(300, 'two'))).toBe(true);
});
