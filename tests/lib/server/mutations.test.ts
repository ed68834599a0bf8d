import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { runReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { withDatabase } from '@/lib/server/storage/database';
import { fullSize } from '@/tests/support/size';
import { getReplay, postRaw, winAfter } from './client';
import { useSandbox } from './sandbox';

useSandbox();

const MUTATIONS = fullSize ? 100_000 : 400;

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom(
    undefined,
    '',
    '\0',
    '\ud800',
    '__proto__',
    'c-0123456789ab',
    'h-0',
    'campaign',
    -1,
    0,
    1,
    0.5,
    2 ** 53,
    { invincible: false },
    { speed: 1 },
  ),
);
const word = fc.constantFrom(
  'left*9',
  'jump*20',
  'right+jump*14',
  'idle*70',
  'retry',
  'attack',
  'down+left',
  'right*0',
  'right*1e3',
  'right*432001',
  'drag(1,1)',
  '*',
  '+',
);
const FIELDS = [
  'format',
  'game',
  'rules',
  'level',
  'levelHash',
  'seed',
  'inputs',
  'files',
  'index',
  'assist',
];

/** Each turns a valid submission into the bytes of a request. */
const mutation = fc.oneof(
  fc
    .record({ seed: fc.nat(), inputs: word }, { requiredKeys: [] })
    .map((change) => (body) => JSON.stringify({ ...body, replay: { ...body.replay, ...change } })),
  fc.tuple(fc.constantFrom('name', 'key', 'replay', 'score'), odd).map(
    ([field, value]) =>
      (body) =>
        JSON.stringify({ ...body, [field]: value }),
  ),
  fc.tuple(fc.constantFrom(...FIELDS), odd).map(
    ([field, value]) =>
      (body) =>
        JSON.stringify({ ...body, replay: { ...body.replay, [field]: value } }),
  ),
  fc
    .tuple(fc.array(word, { maxLength: 3 }), fc.array(word, { maxLength: 2 }))
    .map(([before, after]) => (body) => {
      const inputs = [...before, body.replay.inputs, ...after].join(' ');
      return JSON.stringify({ ...body, replay: { ...body.replay, inputs } });
    }),
  fc
    .tuple(fc.nat(), fc.nat(4), fc.uint8Array({ maxLength: 3 }))
    .map(([place, cut, added]) => (body) => {
      const bytes = Buffer.from(JSON.stringify(body));
      const at = place % bytes.length;
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }),
);

it(
  `${MUTATIONS} mutated submissions give no 5xx, and no row that its replay does not reproduce`,
  { timeout: 1_800_000 },
  async () => {
    const valid = await Promise.all(
      ['01-stroll', '02-hike', 'campaign'].map((level) => winAfter(2, level)),
    );
    const statuses = new Set();
    for (const [count, mutate] of fc.sample(mutation, { numRuns: MUTATIONS, seed: 7 }).entries()) {
      const body = mutate({
        name: `P${count % 40}`,
        key: `key ${count}`,
        replay: valid[count % 3],
      });
      const { status } = await postRaw(body);
      expect(status, String(body)).toBeLessThan(500);
      statuses.add(status);
    }
    expect([...statuses]).toEqual(expect.arrayContaining([201, 400, 404, 409, 413, 422]));

    const game = await loadGame('pizza');
    const rows = await withDatabase((db) => db.selectFrom('runs').selectAll().execute());
    for (const { id, score, ticks, jumps } of rows) {
      const replay = await (await getReplay(id)).json();
      const result = runReplay(game, readCourse(game, replay.files, replay.index), replay);
      expect(result).toEqual({ outcome: 'won', score, ticks, jumps });
    }
  },
);
