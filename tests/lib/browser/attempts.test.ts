import { afterEach, expect, it, vi } from 'vitest';
import { attemptSender } from '@/lib/browser/session/attempts';

afterEach(() => vi.unstubAllGlobals());

it('sends again once it has a cookie, stops failures when told to, and still sends the win', async () => {
  const receipts = [
    { counted: false, more: true },
    { counted: true, more: false },
    { counted: true, more: false },
  ];
  const sent = [];
  vi.stubGlobal('fetch', async (_, { body }) => {
    sent.push(JSON.parse(body).replay.inputs);
    return Response.json(receipts.shift());
  });
  const send = attemptSender();
  for (const [inputs, outcome] of [
    ['first', 'lost'],
    ['second', 'playing'],
    ['third', 'won'],
  ]) {
    send({ level: 'c-1', inputs }, { ticks: 60, outcome });
  }
  await vi.waitFor(() => expect(sent).toEqual(['first', 'first', 'third']));
});
