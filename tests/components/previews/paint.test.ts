/** @module-tag slow */

import { afterEach, expect, it, vi } from 'vitest';
import { DRAWABLE, drawable, FONTS } from '@/components/previews/fonts';
import { pictureOf } from '@/components/previews/level-picture';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { levelText } from '@/lib/server/levels/sources';
import { ImageResponse } from 'next/og.js';
import { createElement } from 'react';

afterEach(() => vi.restoreAllMocks());

/** The hosts that drawing some text would ask for glyphs. */
async function hostsAskedFor(text) {
  const fetching = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const line = createElement('div', { style: { fontFamily: FONTS[0].name, fontSize: 8 } }, text);
  await new ImageResponse(line, { width: 400, height: 100, fonts: FONTS }).arrayBuffer();
  return fetching.mock.calls.flatMap(([url]) => URL.parse(String(url))?.host || []);
}

it('the bundled fonts have every character that counts as drawable', async () => {
  const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCodePoint(code));
  expect(await hostsAskedFor(all.filter((each) => DRAWABLE.test(each)).join(' '))).toEqual([]);
  expect(await hostsAskedFor('李')).toEqual(['fonts.googleapis.com']);
});

it.each(['李雷', 'Ada 😀', 'Ada ©', 'مريم', 'a\u0301'])('%s is left out of a picture', (name) => {
  expect(drawable([`Beat ${name}’s 12`, 'Beat 12'])).toBe('Beat 12');
});

it.each(GAME_IDS)(
  'the picture of every level of %s needs no style sheet and no font',
  async (game) => {
    for (const { id } of (await catalogue(game)).levels) {
      const { src } = await pictureOf(
        { game, text: await levelText(game, id) },
        { width: 80, height: 50 },
      );
      const svg = atob(src.split(',')[1]);
      expect(svg, id).toMatch(/^<svg xmlns.*<path/s);
      expect(svg, id).not.toMatch(/var\(|color-mix|NaN|<text|<image/);
    }
  },
);
