/** What the browser asks of the server about published levels. */

import type { AttemptReceipt, CommunityPage, Feedback } from '@/lib/api/community';
import type { ProvenLevel, PublishedLevel } from '@/lib/api/community';
import type { Replay } from '@/lib/engine/replay';
import { postJson, request, requestJson, withJson } from './request';

const LEVELS = '/api/levels';
const urlOf = (id: string, part = ''): string => `${LEVELS}/${encodeURIComponent(id)}${part}`;

export type Query = Partial<
  Record<
    'game' | 'order' | 'search' | 'author' | 'difficulty' | 'show' | 'cursor' | 'limit',
    string
  >
>;

export function browseLevels(query: Query): Promise<CommunityPage> {
  const given = Object.entries(query).filter(([, value]) => value);
  return requestJson(`${LEVELS}?${new URLSearchParams(given)}`);
}

export const fetchPublished = (id: string): Promise<ProvenLevel> => requestJson(urlOf(id));

/** `replay` is a win that carries its level. `player` is the author's id, or null for a guest. */
export const publishLevel = (level: {
  name: string;
  player: string | null;
  replay: Replay;
  unlisted: boolean;
  remixOf?: string;
}): Promise<PublishedLevel> => postJson(LEVELS, level);

export const reviseLevel = (id: string, replay: Replay): Promise<PublishedLevel> =>
  requestJson(urlOf(id), withJson('PUT', { replay }));

export const relistLevel = (id: string, unlisted: boolean): Promise<PublishedLevel> =>
  requestJson(urlOf(id), withJson('PATCH', { unlisted }));

export const withdrawLevel = (id: string): Promise<unknown> =>
  request(urlOf(id), { method: 'DELETE' });

export const setPick = (id: string, kind: 'like' | 'favourite', isOn: boolean): Promise<unknown> =>
  request(urlOf(id, `/${kind}`), { method: isOn ? 'PUT' : 'DELETE' });

export const fetchFeedback = (id: string): Promise<Feedback> => requestJson(urlOf(id, '/attempts'));

export const getDeviceCookie = (): Promise<unknown> =>
  requestJson('/api/device', { method: 'POST' });

/** It is sent even while the page is closing. */
export const postAttempt = (replay: Replay): Promise<AttemptReceipt> =>
  requestJson(urlOf(replay.level, '/attempts'), {
    ...withJson('POST', { replay }),
    keepalive: true,
  });
