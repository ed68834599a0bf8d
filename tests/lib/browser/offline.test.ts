import { afterEach, expect, test, vi } from 'vitest';
import { fetchLevelFile, fetchLevelFiles } from '@/lib/browser/levels/shipped-files';
import { compressed, compression, decompressed } from '@/lib/browser/offline/compression';
import { GAME_IDS } from '@/lib/games';
import { readBundle } from '@/lib/server/levels/bundles';
import { catalogue } from '@/lib/server/levels/shipped';

afterEach(() => void vi.unstubAllGlobals());

const TEXT = 'café '.repeat(1000);

test('a page is stored smaller, and comes back with its text and its policy', async () => {
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': "default-src 'self'" };
  const stored = compressed(new Response(TEXT, { headers }));
  expect((await stored.clone().blob()).size).toBeLessThan(TEXT.length / 10);
  const served = decompressed(stored);
  expect([...served.headers]).toEqual([...new Headers(headers)]);
  expect(await served.text()).toBe(TEXT);
});

test('a browser that cannot compress stores and serves the answer as it came', async () => {
  vi.stubGlobal('CompressionStream', undefined);
  delete globalThis.CompressionStream;
  const response = new Response(TEXT);
  expect(decompressed(compressed(response))).toBe(response);
});

test('an error page is never stored', () => {
  expect(compression.cacheWillUpdate({ response: new Response(TEXT, { status: 404 }) })).toBeNull();
});

test.each(GAME_IDS)('the bundles of %s hold every level with its solution', async (game) => {
  const [levels, data] = await Promise.all([readBundle(game, 'levels'), readBundle(game, 'data')]);
  for (const { id, files } of (await catalogue(game)).levels) {
    expect(Object.keys(levels)).toEqual(expect.arrayContaining([...files]));
    expect(Object.keys(data)).toContain(`${id}.replay.json`);
  }
});

test('a long campaign is one request, and gets only its own files', async () => {
  const fetch = vi.fn(async () => Response.json(await readBundle('giselda', 'levels')));
  vi.stubGlobal('fetch', fetch);
  const quest = (await catalogue('giselda')).levels.find(({ id }) => id === 'campaign-quest');
  expect(Object.keys(await fetchLevelFiles('giselda', quest))).toEqual(quest.files);
  await fetchLevelFiles('giselda', quest);
  expect(fetch).toHaveBeenCalledOnce();
});

test('a file that failed to come is asked for again', async () => {
  const fetch = vi.fn().mockRejectedValueOnce(new TypeError()).mockResolvedValue(new Response('#'));
  vi.stubGlobal('fetch', fetch);
  await expect(fetchLevelFile('pizza', 'a.txt')).rejects.toThrow('cannot be reached');
  expect(await fetchLevelFile('pizza', 'a.txt')).toBe('#');
});
