import { afterEach, expect, it, vi } from 'vitest';
import { attemptSender } from '@/lib/browser/session/attempts';

afterEach(() => vi.unstubAllGlobals());

it('asks for a cookie first, stops failures when told to, and still sends the win', async () => {
  const receipts = [{}, { counted: true, more: false }, { counted: true, more: false }];
  const sent = [];
  vi.stubGlobal('fetch', async (url, { body }) => {
    sent.push(body ? JSON.parse(body).replay.inputs : url);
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
  await vi.waitFor(() => expect(sent).toEqual(['/api/device', 'first', 'third']));
});
