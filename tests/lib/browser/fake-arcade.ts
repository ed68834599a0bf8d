/** A stand-in for the server's score and account routes, for tests of what the browser sends. */

import { vi } from 'vitest';
import { rememberSignIn } from '@/lib/browser/account/refresh';
import { currentOwner } from '@/lib/browser/saves/account';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { ScoreEntry } from '@/lib/browser/session/score-entry';
import { catalogue } from '@/lib/server/levels/shipped';

const [level] = (await catalogue('pizza')).levels;
export const board = new LocalBoard('pizza', level);

const playerNamed = (name) => ({
  id: `id-${name}`,
  name,
  role: null,
  masked: false,
  banned: false,
});
export const [ADA, BO] = ['Ada', 'Bo'].map(playerNamed);

/** Finishes a run as whoever is playing. Its id is its length. */
export function finish(ticks, more = {}) {
  return new ScoreEntry(board, {
    ...{ id: `${ticks}`, won: true, score: 0, ticks, jumps: 0, inputs: `right*${ticks}` },
    ...{ playedAt: '2026-01-01T00:00:00.000Z', sent: false, ...currentOwner(), ...more },
  });
}

/** A run of `finish`'s, as `GET /api/account/bests` gives it. */
export const hostedRun = (ticks) => ({
  ...{ id: `hosted-${ticks}`, game: 'pizza', levelHash: level.hash, rules: level.rules },
  ...{ won: true, score: 0, ticks, jumps: 0, inputs: `right*${ticks}`, medal: 'gold', badges: [] },
  createdAt: '2026-01-01T00:00:00.000Z',
});

const refuse = (status, code) => Response.json({ error: { code, message: code } }, { status });

export function startArcade() {
  const arcade = {
    isDown: false,
    /** Whom the cookie signs in. */
    player: null,
    /** The inputs that it flags. */
    copied: [],
    bests: [],
    cursorsAsked: [],
    /** Each run that it took, as `key name player`. */
    taken: [],
    signIn(player, shared = false) {
      arcade.player = player;
      rememberSignIn(player, shared);
    },
  };

  function takeScore({ key, name, player, replay }) {
    if (player && player !== arcade.player?.id) return refuse(401, 'signed-out');
    arcade.taken.push(`${key} ${name} ${player}`);
    const flag = arcade.copied.includes(replay.inputs) ? 'copy' : null;
    return Response.json({ id: `hosted-${key}`, flag });
  }

  function listBests(cursor) {
    arcade.cursorsAsked.push(cursor);
    const from = arcade.bests.findIndex(({ id }) => id === cursor) + 1;
    if (cursor && from === 0) return refuse(400, 'malformed');
    const runs = arcade.bests.slice(from, from + 2);
    return Response.json({ runs, next: from + 2 < arcade.bests.length ? runs[1].id : null });
  }

  vi.stubGlobal('fetch', async (address, { method, body }) => {
    if (arcade.isDown) throw new TypeError('Failed to fetch');
    const { pathname, searchParams } = new URL(address, 'http://arcade.test');
    if (pathname === '/api/scores') return takeScore(JSON.parse(body));
    if (pathname === '/api/account/bests') return listBests(searchParams.get('cursor'));
    if (method === 'DELETE') arcade.player = null;
    return Response.json({ player: arcade.player });
  });
  return arcade;
}
