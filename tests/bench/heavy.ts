/** Ordinary reads and runs, while each heavy request is sent in a loop. */

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { REFUSED, TAKEN } from '@/tests/support/heavy';
import { serve } from '@/tests/support/serve';
import { shippedLevels } from '@/tests/support/shipped';
import { percentile, whole } from './statistics';

const SECONDS = Number(process.env.SECONDS_EACH ?? 10);
const HEAVY_SENDERS = 6;

const [level] = await shippedLevels('pizza');
const READS = [`/api/scores/pizza/${level.id}`, '/api/levels'];

async function post(url, body) {
  const response = await fetch(url, { method: 'POST', body }).catch(() => null);
  await response?.arrayBuffer().catch(() => null);
  return response?.status ?? 'closed';
}

async function measure(url, file) {
  const end = performance.now() + SECONDS * 1000;
  const loop = async (pauseMs, step) => {
    const results = [];
    while (performance.now() < end) {
      results.push(await step(results.length));
      await sleep(pauseMs);
    }
    return results;
  };
  const read = async (count) => {
    const began = performance.now();
    const response = await fetch(url + READS[count % READS.length]);
    if (!(await response.json()).entries) throw new Error(`A read gave ${response.status}`);
    return performance.now() - began;
  };
  const run = (count) =>
    post(`${url}/api/scores`, JSON.stringify({ name: `P${count}`, replay: level.replay }));
  await Promise.all([read(0), read(1), run(0)]);
  const sender = ['tests/bench/heavy-sender.ts', `${url}/api/levels`, file, SECONDS, HEAVY_SENDERS];
  const [times, runs, { stdout }] = await Promise.all([
    loop(30, read),
    loop(200, run),
    promisify(execFile)(process.execPath, ['--import', 'tsx', ...sender.map(String)]),
  ]);
  return { times, runs, heavy: stdout.trim() };
}

const bodies = {
  ...TAKEN,
  ...Object.fromEntries(Object.entries(REFUSED).map(([name, [body]]) => [name, body])),
};
for (const [name, bodyOf] of Object.entries(bodies)) {
  if (process.env.ONLY && !name.includes(process.env.ONLY)) continue;
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-bench-'));
  const body = path.join(folder, 'body.json');
  await writeFile(body, await bodyOf());
  const server = await serve(['--data', folder], { env: { STATECADE_RATE_LIMIT: '0' } });
  try {
    const { times, runs, heavy } = await measure(server.url, body);
    const peak = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${server.pid}/status`, 'utf8'))[1];
    const stored = runs.filter((status) => status === 201).length;
    console.log(
      `${name}: reads p95 ${whole(percentile(times, 0.95))} ms; ${stored} of ${runs.length} runs stored; ` +
        `peak ${whole(peak / 1024)} MB; ${heavy}`,
    );
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
