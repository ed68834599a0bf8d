import type { BoardPage, RunSummary } from '@/lib/api/boards';
import { requestJson } from './request';

/** The head of a level's fair view, or with `near` the rows round the player's own. */
export function fetchFairBoard(game: string, level: string, near: boolean): Promise<BoardPage> {
  const query = near ? 'near=me&limit=100' : 'limit=1';
  return requestJson(`/api/scores/${game}/${encodeURIComponent(level)}?view=fair&${query}`);
}

export function fetchRunSummary(id: string): Promise<RunSummary> {
  return requestJson(`/api/runs/${encodeURIComponent(id)}`);
}
