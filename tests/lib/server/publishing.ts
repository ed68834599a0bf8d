/** The routes of published levels, called as a client would call them. */

import { DELETE, GET as levelRoute } from '@/app/api/levels/[id]/route';
import { GET as listRoute, POST } from '@/app/api/levels/route';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { cookieOf, ORIGIN } from './client';
import { tinyMap } from './sandbox';

const LEVELS = `${ORIGIN}/api/levels`;

/** A winning replay that carries a level of its own. */
export async function proofOf(name: string, length: number) {
  const game = await loadGame('pizza');
  const files = { 'mine.txt': tinyMap(name, `${' '.repeat(length)}N`) };
  const course = readCourse(game, files);
  return {
    ...makeReplay(game, 'custom', course, rankedSeed(course), []),
    inputs: 'right*900',
    files,
  };
}

export const postLevel = (body: unknown, headers = {}) =>
  POST(new Request(LEVELS, { method: 'POST', body: JSON.stringify(body), headers }));

export async function publish(author: string, name: string, length: number) {
  const replay = await proofOf(name, length);
  const response = await postLevel({ name: author, replay });
  if (response.status !== 201) throw new Error(await response.text());
  const level = await response.json();
  return { ...level, cookie: cookieOf(response), replay: { ...replay, level: level.id } };
}

export const listLevels = (query = '') => listRoute(new Request(`${LEVELS}?${query}`));

export const namesListed = async (query = '') =>
  (await (await listLevels(query)).json()).entries.map(({ name }) => name);

export const getLevel = (id: string) =>
  levelRoute(new Request(LEVELS), { params: Promise.resolve({ id }) });

export const withdraw = (id: string, headers = {}) =>
  DELETE(new Request(LEVELS, { method: 'DELETE', headers }), { params: Promise.resolve({ id }) });
