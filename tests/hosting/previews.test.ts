/**
 * What a chat program finds when it follows a link.
 * @module-tag slow
 */

import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { winAfter } from '@/tests/support/replays';
import { hostOn, send } from './site';

/** `fetch` does not let a caller say the host. */
async function headOf(url, path, headers = {}) {
  const html = await new Promise((done) =>
    get(url + path, { headers }, (answer) => done(text(answer))),
  );
  const [head] = html.split('</head>');
  const meta = (name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(head)?.[1];
  return {
    title: /<title>(.*?)<\/title>/.exec(head)?.[1],
    og: meta('title'),
    image: meta('image'),
  };
}

const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

it('every kind of page has a true title and a picture of its own, and a private cup has neither', async () => {
  const { url } = await (await hostOn('embedded')).start(['--site-name', 'Class 7B']);
  const post = (path, body, headers = {}) =>
    fetch(`${url}/api/${path}`, { method: 'POST', body: JSON.stringify(body), headers });
  const claim = await post('players', { name: 'Zoë <b>' });
  const cookie = claim.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const { id } = await (
    await send(url, { name: 'Zoë <b>', replay: winAfter(0) }, { cookie })
  ).json();
  const cupOf = async (name, isPrivate) => {
    const closesAt = new Date(Date.now() + 86_400_000);
    const cup = { name, levels: ['runner/01-night-shift'], closesAt, private: isPrivate };
    return `/cups/${(await (await post('cups', cup, { cookie })).json()).id}`;
  };

  const titles = {
    '/': 'Class 7B',
    '/play/pizza/01-first-order': 'First Order · Pizza Rush',
    '/leaderboard/windows/01-hello-world': 'Hello, World leaderboard',
    [`/replays/${id}`]: 'Zoë &lt;b&gt;’s 0 jumps in 0:05.35 on Hello, World',
    [`/challenge/${id}`]: 'Beat Zoë &lt;b&gt;’s 0 jumps in 0:05.35 on Hello, World',
    [`/players/${encodeURIComponent('Zoë <b>')}`]: 'Zoë &lt;b&gt;',
    [await cupOf('Open cup', false)]: 'Open cup',
  };
  const pictures = new Set();
  for (const [path, og] of Object.entries(titles)) {
    const head = await headOf(url, path);
    expect(head).toMatchObject({ og, title: path === '/' ? og : `${og} · Class 7B` });
    const png = await bytesAt(head.image);
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      1200,
      630,
    ]);
    pictures.add(png.toString('base64'));
  }
  expect(pictures.size).toBe(Object.keys(titles).length);

  const secret = await cupOf('Secret cup', true);
  expect(JSON.stringify(await headOf(url, secret))).not.toContain('Secret');
  expect((await fetch(`${url}/previews${secret}`, { headers: { cookie } })).status).toBe(404);
});

it('a picture’s address is on the origin that was asked, unless the host has given one', async () => {
  const host = await hostOn('embedded');
  const asked = {
    Host: 'arcade.test:81',
    'X-Forwarded-Host': 'front.test',
    'X-Forwarded-Proto': 'https',
  };
  for (const [args, origin] of [
    [[], 'http://arcade.test:81'],
    [['--trust-proxy'], 'https://front.test'],
    [['--public-url', 'https://public.test/'], 'https://public.test'],
  ]) {
    const server = await host.start(args);
    expect((await headOf(server.url, '/', asked)).image).toBe(`${origin}/previews`);
    await server.stop();
  }
});

it('only an embedded level may be framed, and not under --no-embed', async () => {
  const host = await hostOn('embedded');
  const server = await host.start();
  const ancestors = async (path) =>
    /frame-ancestors (.*)/.exec(
      (await fetch(server.url + path)).headers.get('Content-Security-Policy'),
    )[1];
  expect(await ancestors('/embed/pizza/01-first-order')).toBe('* file:');
  for (const path of [
    '/',
    '/play/pizza/01-first-order',
    '/race',
    '/account',
    '/embed',
    '/embed/a/b/c',
  ]) {
    expect(await ancestors(path), path).toBe("'self'");
  }
  await server.stop();
  const { url } = await host.start(['--no-embed']);
  expect((await fetch(`${url}/embed/pizza/01-first-order`)).status).toBe(404);
});
