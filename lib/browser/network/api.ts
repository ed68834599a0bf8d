/** All that the browser asks of the server. Each failure is an error whose message a player can read. */

import type { BoardEntry, BoardPage, Receipt, Records, RunSummary } from '@/lib/api/boards';
import {
  COMMUNITY_PREFIX,
  solutionFile,
  type HostLevelList,
  type LevelText,
  type Listing,
} from '@/lib/api/catalogue';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseInputs, type Hold } from '@/lib/engine/input';
import { parseReplay, type Replay } from '@/lib/engine/replay';
import { levelUrl } from '../offline/release';
import { fetchPublished } from './community';
import { postJson, request, requestJson } from './request';

const escaped = encodeURIComponent;

export async function fetchLevelFile({ about }: Game, name: string): Promise<string> {
  return (await request(levelUrl(about.id, name))).text();
}

export async function fetchShippedText(game: Game, { files }: Listing): Promise<LevelText> {
  const texts = files.map(async (name) => [name, await fetchLevelFile(game, name)] as const);
  return { files: Object.fromEntries(await Promise.all(texts)) };
}

export async function fetchCourse(game: Game, listing: Listing): Promise<Course> {
  return readCourse(game, (await fetchShippedText(game, listing)).files);
}

export const fetchHostLevels = (game: string): Promise<HostLevelList> =>
  requestJson(`/api/shelf/${game}`);

/** Any level that has a board. `hash` asks for an earlier design of it. */
export function fetchLevelText(game: string, id: string, hash = ''): Promise<LevelText> {
  return requestJson(`/api/shelf/${escaped(game)}/${escaped(id)}?hash=${escaped(hash)}`);
}

export async function fetchHostCourse(game: Game, id: string): Promise<Course> {
  const { files, index } = await fetchLevelText(game.about.id, id);
  return readCourse(game, files, index);
}

/** The inputs of a shipped level's stored winning replay, or of a published level's author's. */
export async function fetchSolution(game: Game, { id }: Listing): Promise<Hold[]> {
  const { inputs } = id.startsWith(COMMUNITY_PREFIX)
    ? (await fetchPublished(id)).replay
    : parseReplay(JSON.parse(await fetchLevelFile(game, solutionFile(id))));
  return parseInputs(inputs, game.buttons);
}

export const fetchRecords = (game: string): Promise<Records> => requestJson(`/api/scores/${game}`);

export async function fetchTopRun(game: string, level: string): Promise<BoardEntry | undefined> {
  return (await requestJson<BoardPage>(`/api/scores/${game}/${escaped(level)}?limit=1`)).entries[0];
}

export function fetchRunSummary(id: string): Promise<RunSummary> {
  return requestJson(`/api/runs/${escaped(id)}`);
}

export async function fetchReplay(id: string): Promise<Replay> {
  return parseReplay(await requestJson(`/api/replays/${escaped(id)}`));
}

/** Sending the same `key` again is safe: the run is entered once. */
export function postScore(name: string, replay: Replay, key: string): Promise<Receipt> {
  return postJson('/api/scores', { name, replay, key });
}
