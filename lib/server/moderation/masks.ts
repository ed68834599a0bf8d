/** Masking what the `obscenity` package's English word list objects to, until a moderator decides. */

import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { MASK } from '@/lib/api/boards';
import type { LevelInfo } from '@/lib/engine/level';
import { now } from '../clock';
import type { Player } from '../storage/players';
import type { Database } from '../storage/schema';

/** Ordinary names and words that hold a listed word. */
const HARMLESS = ['analise', 'anushka', 'cockpit', 'cumming', 'dickson', 'fukuda', 'shital'];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const wordList = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...HARMLESS],
  ...englishRecommendedTransformers,
});

/** Masks a name that the word list objects to, unless a moderator has ruled on it. */
export async function screenName(db: Database, name: string): Promise<void> {
  if (!wordList.hasMatch(name)) return;
  await db
    .insertInto('masked_names')
    .values({ name, status: 'waiting', created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Whether a name is masked on the boards, or would be. */
export async function isNameMasked(db: Database, name: string): Promise<boolean> {
  const masks = db.selectFrom('masked_names').select('status').where('name', '=', name);
  const ruling = await masks.executeTakeFirst();
  return ruling ? ruling.status !== 'allowed' : wordList.hasMatch(name);
}

/** The `mask` that a newly published level gets. */
export const screenLevel = ({
  name,
  about,
}: Pick<LevelInfo, 'name' | 'about'>): 'waiting' | null =>
  wordList.hasMatch(`${name}\n${about}`) ? 'waiting' : null;

export const shownName = ({ name, masked }: Pick<Player, 'name' | 'masked'>): string =>
  masked ? MASK : name;
