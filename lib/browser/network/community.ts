/** What the browser asks of the server about published levels. */

import type { CommunityPage, ProvenLevel, PublishedLevel } from '@/lib/api/community';
import type { Replay } from '@/lib/engine/replay';
import { postJson, request, requestJson } from './request';

const LEVELS = '/api/levels';
const urlOf = (id: string): string => `${LEVELS}/${encodeURIComponent(id)}`;

export type Query = Partial<Record<'game' | 'order' | 'search' | 'cursor' | 'limit', string>>;

export function browseLevels(query: Query): Promise<CommunityPage> {
  const given = Object.entries(query).filter(([, value]) => value);
  return requestJson(`${LEVELS}?${new URLSearchParams(given)}`);
}

export const fetchPublished = (id: string): Promise<ProvenLevel> => requestJson(urlOf(id));

/** `replay` is a win that carries its level. `player` is the author's id, or null for a guest. */
export const publishLevel = (
  name: string,
  replay: Replay,
  player: string | null,
): Promise<PublishedLevel> => postJson(LEVELS, { name, replay, player });

export async function withdrawLevel(id: string): Promise<void> {
  await request(urlOf(id), { method: 'DELETE' });
}
