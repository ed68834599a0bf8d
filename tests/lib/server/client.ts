/** The API's real route handlers, called as a client would call them. */

import { GET as replayRoute } from '@/app/api/replays/[id]/route';
import { GET as boardRoute } from '@/app/api/scores/[game]/[level]/route';
import { GET as recordsRoute } from '@/app/api/scores/[game]/route';
import { POST as scoresRoute } from '@/app/api/scores/route';
import type { BoardPage, Receipt } from '@/lib/api/boards';
import { rankedSeed } from '@/lib/engine/course';
import { makeReplay, type Replay } from '@/lib/engine/replay';
import { shippedCourse } from '@/lib/server/levels/shipped';

export const ORIGIN = 'http://arcade.test';

type Fields = Record<string, string>;

export async function replayOf(inputs: string, level = '01-stroll'): Promise<Replay> {
  const { game, course } = await shippedCourse('pizza', level);
  return { ...makeReplay(game, level, course, rankedSeed(course), []), inputs };
}

/** A win that is `wait` ticks slower than the best. */
export const winAfter = (wait: number, level?: string): Promise<Replay> =>
  replayOf(`${'idle '.repeat(wait)}right*600`, level);

export function postRaw(body: BodyInit | null, headers: Fields = {}): Promise<Response> {
  const init = { method: 'POST', body, headers, duplex: 'half' };
  return scoresRoute(new Request(`${ORIGIN}/api/scores`, init));
}

export const post = (body: unknown, headers?: Fields): Promise<Response> =>
  postRaw(JSON.stringify(body), headers);

export const cookieOf = ({ headers }: Response): string =>
  headers.get('Set-Cookie')?.split(';')[0] ?? '';

/** Submits a win, from a new device unless given a cookie. */
export async function enter(
  name: string,
  wait: number,
  cookie = '',
): Promise<Receipt & { cookie: string }> {
  const response = await post({ name, replay: await winAfter(wait) }, { cookie });
  if (response.status !== 201) throw new Error(await response.text());
  return { ...((await response.json()) as Receipt), cookie: cookieOf(response) };
}

/** `address` is `<game>/<level>`, with any query. */
export function getBoard(address: string, cookie = ''): Promise<Response> {
  const [game = '', level = ''] = address.split(/[/?]/);
  const request = new Request(`${ORIGIN}/api/scores/${address}`, { headers: { cookie } });
  return boardRoute(request, { params: Promise.resolve({ game, level }) });
}

export async function board(query = '', cookie = ''): Promise<BoardPage> {
  return (await getBoard(`pizza/01-stroll?${query}`, cookie)).json() as Promise<BoardPage>;
}

export const namesOn = ({ entries }: BoardPage): string[] => entries.map(({ name }) => name);

export function getRecords(game: string, cookie = ''): Promise<Response> {
  const request = new Request(`${ORIGIN}/api/scores/${game}`, { headers: { cookie } });
  return recordsRoute(request, { params: Promise.resolve({ game }) });
}

export function getReplay(id: string): Promise<Response> {
  const request = new Request(`${ORIGIN}/api/replays/${id}`);
  return replayRoute(request, { params: Promise.resolve({ id }) });
}
