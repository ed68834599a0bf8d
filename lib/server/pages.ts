/** What server-rendered pages need, with a refusal turned into the 404 page. */

import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { Refusal } from '@/lib/engine/refusal';
import { GAME_IDS } from '@/lib/games';
import { cookiesOf } from './http/cookie';
import { Withdrawn } from './levels/published';
import { catalogue } from './levels/shipped';
import { listingFor } from './levels/sources';
import { Unavailable } from './storage/faults';
import { identify, type Visitor } from './visitor';

export interface GameParams {
  readonly game: string;
}

export interface LevelParams extends GameParams {
  readonly level: string;
}

export function catalogues(): Promise<Catalogue[]> {
  return Promise.all(GAME_IDS.map(catalogue));
}

export async function gameOr404({ game }: GameParams): Promise<Catalogue> {
  return GAME_IDS.includes(game) ? catalogue(game) : notFound();
}

export async function levelOr404(
  params: LevelParams,
): Promise<{ catalogue: Catalogue; level: Listing }> {
  const found = await gameOr404(params);
  const level = await listingFor(params.game, params.level).catch((error: unknown) => {
    if (error instanceof Withdrawn) redirect(ROUTES.published(params.level));
    if (error instanceof Refusal) notFound();
    throw error;
  });
  return { catalogue: found, level };
}

/** Null means that the database is not answering. */
export async function unlessDown<Answer>(ask: () => Promise<Answer>): Promise<Answer | null> {
  try {
    return await ask();
  } catch (error) {
    if (error instanceof Unavailable) return null;
    if (error instanceof Refusal) notFound();
    throw error;
  }
}

/** Reads the boards as the visitor. Null means that the database is not answering. */
export async function askBoards<Answer>(
  ask: (visitor: Visitor) => Promise<Answer>,
): Promise<Answer | null> {
  const cookies = cookiesOf({ headers: await headers() });
  return unlessDown(async () => ask(await identify(cookies)));
}
