/** All that the browser asks of the server. Each failure is an error whose message a player can read. */

import type { Receipt, Records } from '@/lib/api/boards';
import type { HostLevelList } from '@/lib/api/catalogue';
import type { SourcedText } from '@/lib/api/level-source';
import type { Activity } from '@/lib/api/players';
import { parseReplay, type Replay } from '@/lib/engine/replay';
import { postJson, request, RequestError, requestJson } from './request';

const escaped = encodeURIComponent;

export const fetchHostLevels = (game: string): Promise<HostLevelList> =>
  requestJson(`/api/shelf/${game}`);

/** Any level that has a board. `hash` asks for an older text of it. */
export function fetchLevelText(game: string, id: string, hash = ''): Promise<SourcedText> {
  return requestJson(`/api/shelf/${escaped(game)}/${escaped(id)}?hash=${escaped(hash)}`);
}

export async function fetchGeneratedSolution(game: string, id: string): Promise<Replay> {
  return parseReplay(await requestJson(`/api/solutions/${game}/${escaped(id)}`));
}

export const fetchRecords = (game: string): Promise<Records> =>
  requestJson(`/api/scores/${game}?view=fair`);

export const fetchActivity = (since: string): Promise<Activity> =>
  requestJson(`/api/activity?since=${escaped(since)}`);

export async function fetchReplay(id: string): Promise<Replay> {
  return parseReplay(await requestJson(`/api/replays/${escaped(id)}`));
}

/**
 * Sending the same `key` again is safe: the run is entered once. `player` is the id of the player who
 * made the run, or null for a guest, so it never goes to whoever else is signed in.
 */
export function postScore(run: {
  name: string;
  replay: Replay;
  key: string;
  player: string | null;
  cup?: string;
}): Promise<Receipt> {
  return postJson('/api/scores', run);
}

/** True even while its database is down, since pages then say so themselves. */
export const isServerAnswering = (): Promise<boolean> =>
  request('/api/health').then(
    () => true,
    (error: unknown) => error instanceof RequestError && error.answer?.code !== undefined,
  );
