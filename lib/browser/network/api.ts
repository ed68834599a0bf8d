/** All that the browser asks of the server. Each failure is an error whose message a player can read. */

import type { BoardEntry, BoardPage, Receipt, Records, RunSummary } from '@/lib/api/boards';
import type { HostLevelList } from '@/lib/api/catalogue';
import type { SourcedText } from '@/lib/api/level-source';
import { parseReplay, type Replay } from '@/lib/engine/replay';
import { levelUrl } from '../offline/release';
import { postJson, request, RequestError, requestJson, requestText } from './request';

const escaped = encodeURIComponent;

/** One of the files that the package ships for a game. */
export const fetchLevelFile = (game: string, name: string): Promise<string> =>
  requestText(levelUrl(game, name));

export const fetchHostLevels = (game: string): Promise<HostLevelList> =>
  requestJson(`/api/shelf/${game}`);

/** Any level that has a board. `hash` asks for an older text of it. */
export function fetchLevelText(game: string, id: string, hash = ''): Promise<SourcedText> {
  return requestJson(`/api/shelf/${escaped(game)}/${escaped(id)}?hash=${escaped(hash)}`);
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

/** True even while its database is down, since pages then say so themselves. */
export const isServerAnswering = (): Promise<boolean> =>
  request('/api/health').then(
    () => true,
    (error: unknown) => error instanceof RequestError && error.answer?.code !== undefined,
  );
