/** @module-tag slow */

import { expect, it, vi } from 'vitest';
import { POST } from '@/app/api/levels/route';
import { ADDRESS_HEADER } from '@/lib/server/http/address';
import { Busy, takeTurn } from '@/lib/server/pacing';
import { setVerifier } from '@/lib/server/verification/verify';
import { REFUSED, TAKEN } from '@/tests/support/heavy';
import { enter, ORIGIN, post, postRaw, replayOf, winAfter } from './client';
import { listLevels } from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

const publish = (body) => POST(new Request(`${ORIGIN}/api/levels`, { method: 'POST', body }));

it.each(Object.keys(REFUSED))('%s is refused by the name of a limit', async (name) => {
  const [bodyOf, words] = REFUSED[name];
  const response = await publish(await bodyOf());
  expect([response.status, (await response.json()).error.message]).toEqual([
    413,
    expect.stringContaining(words),
  ]);
});

it('a listing is as small for a level of 8 MiB as for any other, and gives its size', async () => {
  expect((await publish(await TAKEN['8 MiB of newlines']())).status).toBe(201);
  const text = await (await listLevels()).text();
  expect(text.length).toBeLessThan(1000);
  expect(JSON.parse(text).entries[0].bytes).toBeGreaterThan(8_000_000);
});

it('a run that is too long is refused before it waits for a thread', async () => {
  const verifier = vi.fn();
  setVerifier(verifier);
  const response = await post({ name: 'Ada', replay: await replayOf('idle*432001') });
  setVerifier(undefined);
  expect([response.status, verifier.mock.calls]).toEqual([413, []]);
});

it('large texts take turns up to a limit, and small ones never wait', async () => {
  vi.stubGlobal('statecadePacing', undefined);
  await takeTurn(2 ** 30);
  await expect(takeTurn(2 ** 20)).rejects.toThrow(Busy);
  await enter('Ada', 0);
  vi.unstubAllGlobals();
});

it('a refusal for a limit takes a turn, and other answers take none', async () => {
  const ledger = { receiving: 0, handling: 0, refusing: 0, held: new Set() };
  vi.stubGlobal('statecadePacing', ledger);
  await enter('Ada', 0);
  expect([(await postRaw('{')).status, ledger.refusing]).toEqual([400, 0]);
  const tooDeep = '['.repeat(40);
  expect((await postRaw(tooDeep)).status).toBe(413);
  expect(ledger.refusing).toBeGreaterThan(0);
  // A queue that is too long to join leaves the refusal as it is.
  ledger.refusing = Infinity;
  expect((await postRaw(tooDeep)).status).toBe(413);
  vi.unstubAllGlobals();
});

it.each([
  ['runs', async (headers) => post({ name: 'Loop', replay: await winAfter(0) }, headers)],
  ['nonsense', (headers) => postRaw('{', headers)],
])('a pupil who sends %s in a loop leaves the class its allowance', async (kind, send) => {
  const { cookie } = await enter('Loop', 0);
  vi.stubEnv('STATECADE_RATE_LIMIT', '3');
  const classroom = { [ADDRESS_HEADER]: `classroom of ${kind}` };
  const answers = await Promise.all(
    Array.from({ length: 60 }, () => send({ ...classroom, cookie })),
  );
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(57);
  expect((await post({ name: 'Ada', replay: await winAfter(0) }, classroom)).status).toBe(201);
});

it('uploads that have stalled leave room for a large one', async () => {
  const stalls = [];
  const stalled = () => {
    const start = (stream) => (
      stalls.push(stream),
      stream.enqueue(new Uint8Array(600_000).fill(32))
    );
    return postRaw(new ReadableStream({ start }));
  };
  const waiting = Array.from({ length: 8 }, stalled);
  const replay = await winAfter(0);
  expect((await post({ name: 'Ada', replay, padding: 'x'.repeat(600_000) })).status).toBe(201);
  for (const stream of stalls) stream.close();
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual(Array(8).fill(400));
});
