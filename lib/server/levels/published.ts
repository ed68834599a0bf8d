/** The levels that players have published. Each stays on the rules version of its author's win. */

import { MASK } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { ID_PREFIXES } from '@/lib/api/level-source';
import { withPlainInfo } from '@/lib/engine/level';
import { Refusal } from '@/lib/engine/refusal';
import { FIRST_RULES } from '@/lib/engine/versions';
import { countAttempt } from '../storage/attempts';
import { withDatabase } from '../storage/database';
import {
  addTo,
  findPublication,
  keptPublications,
  type Publication,
} from '../storage/publications';
import { noSuchLevel, type LevelAddress, type ServerLevelSource } from './source';
import { storedText } from './stored';

const PUBLISHED_ID = new RegExp(`^${ID_PREFIXES.published}[0-9a-f]{12}$`);

/** To the API a withdrawn level is unknown, as it always was. A page can say more. */
export class Withdrawn extends Refusal {
  constructor() {
    super('unknown', 'Its author has withdrawn this level');
  }
}

/** A withdrawn level too. Undefined for one that is removed or hidden, or that never was. */
export async function findKept(id: string): Promise<Publication | undefined> {
  if (!PUBLISHED_ID.test(id)) return undefined;
  return withDatabase((db) => keptPublications(db).where('level', '=', id).executeTakeFirst());
}

export async function keptLevel(id: string): Promise<Publication> {
  const row = await findKept(id);
  if (row) return row;
  throw new Refusal('unknown', 'There is no published level with that id');
}

export async function playableLevel(id: string): Promise<Publication> {
  const row = await keptLevel(id);
  if (row.status === 'withdrawn') throw new Withdrawn();
  return row;
}

/** Release 1.0.0 had one rules version, and did not store it in a listing. Only a revision has earlier boards. */
export function unmaskedListing({ listing, revision }: Publication): Listing {
  const stored = JSON.parse(listing) as Omit<Listing, 'rules'>;
  const earlier = revision > 1 ? stored.earlier : [];
  return withPlainInfo({ rules: FIRST_RULES, ...stored, earlier });
}

export function publishedListing(row: Publication): Listing {
  const isMasked = row.mask !== null && row.mask !== 'allowed';
  return {
    ...unmaskedListing(row),
    ...(isMasked && { name: MASK, about: '' }),
    ...((row.unlisted === 1 || row.copy_of !== null) && { unlisted: true }),
  };
}

async function listing(address: LevelAddress): Promise<Listing> {
  const row = await findKept(address.id);
  if (row?.game !== address.game.about.id) throw noSuchLevel(address);
  if (row.status === 'withdrawn') throw new Withdrawn();
  return publishedListing(row);
}

export const publishedSource: ServerLevelSource = {
  listing,
  async text(address, asked) {
    const today = await listing(address);
    const { hash: level_hash, rules } = today.earlier.find(({ hash }) => hash === asked) ?? today;
    const text = await storedText({ game: address.game.about.id, level: address.id, level_hash });
    if (!text) throw noSuchLevel(address);
    return { ...text, rules, ...(today.name === MASK && { masked: true }) };
  },
  async countRun(db, run) {
    await addTo(db, run.level, 'plays', 1);
    // A run that is not a win is counted when its browser sends it as an attempt.
    const level = run.won === 1 && !run.flag ? await findPublication(db, run.level) : undefined;
    if (level?.level_hash === run.level_hash) await countAttempt(db, level, run, true);
  },
};
