/** All that the browser asks of the server. Each failure is an error whose message a player can read. */

import type { Receipt, Records } from '@/lib/engine/board';
import { solutionFile, type Listing, type Shelf } from '@/lib/engine/catalogue';
import { readCourse, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseInputs, type Hold } from '@/lib/engine/input';
import { parseReplay, type Replay } from '@/lib/engine/replay';
import { decodeText } from '@/lib/engine/text/decode';

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error('The server cannot be reached');
  });
  if (response.ok) return response;
  const body = (await response.json().catch(() => null)) as { error?: { message?: string } } | null;
  throw new Error(body?.error?.message ?? `The server answered ${response.status}`);
}

export async function fetchLevelFile({ about }: Game, name: string): Promise<string> {
  const response = await request(`/levels/${about.id}/${encodeURIComponent(name)}`);
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

export async function fetchCourse(game: Game, { files }: Listing): Promise<Course> {
  const texts = files.map(async (name) => [name, await fetchLevelFile(game, name)] as const);
  return readCourse(game, Object.fromEntries(await Promise.all(texts)));
}

export async function fetchShelf(game: string): Promise<Shelf> {
  return (await (await request(`/api/shelf/${game}`)).json()) as Shelf;
}

export async function fetchHostCourse(game: Game, id: string): Promise<Course> {
  const response = await request(`/api/shelf/${game.about.id}/${encodeURIComponent(id)}`);
  const { files, index } = (await response.json()) as { files: Files; index?: number };
  return readCourse(game, files, index);
}

/** The inputs of a shipped level's stored winning replay. */
export async function fetchSolution(game: Game, { id }: Listing): Promise<Hold[]> {
  const { inputs } = parseReplay(JSON.parse(await fetchLevelFile(game, solutionFile(id))));
  return parseInputs(inputs, game.buttons);
}

export async function fetchRecords(game: string): Promise<Records> {
  return (await (await request(`/api/scores/${game}`)).json()) as Records;
}

let lastPost: Promise<unknown> = Promise.resolve();

/**
 * Sending the same `key` again is safe: the run is entered once. Posts go one at a time, because
 * the first answer sets the cookie that makes the later ones the same player's.
 */
export function postScore(name: string, replay: Replay, key: string): Promise<Receipt> {
  const post = lastPost.then(async () => {
    const response = await request('/api/scores', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name, replay, key }),
    });
    return (await response.json()) as Receipt;
  });
  lastPost = post.catch(() => undefined);
  return post;
}
