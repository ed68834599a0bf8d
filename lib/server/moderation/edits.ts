/**
 * The changes that moderation is made of. Making one gives the edits that reverse it, which the log
 * stores as JSON: a released shape must go on being read.
 */

import type { MaskStatus } from '@/lib/api/moderation';
import type { PublicationRow } from '../storage/community-schema';
import { unsettle } from '../storage/cups';
import { now } from '../clock';
import { findPlayer, isBanned, setName } from '../storage/players';
import { allPublications, findPublication } from '../storage/publications';
import { refreshWords, updatePublication } from '../storage/publications';
import { authorsOf, rerank } from '../storage/rerank';
import { allRuns, findRun } from '../storage/runs';
import type { Bit, Database, RunRow } from '../storage/schema';

type Authorship = Partial<Pick<RunRow, 'name' | 'player_id' | 'taken_by'>>;

interface Edits {
  run: { id: string; set: Partial<Pick<RunRow, 'hidden' | 'flag' | 'reviewed'>> };
  level: { id: string; set: Partial<Pick<PublicationRow, 'hidden' | 'mask' | 'featured'>> };
  /** Gives runs and levels another author. `back` is what they all had before. */
  author: { runs: string[]; levels: string[]; set: Authorship; back: Authorship };
  mask: { name: string; status: MaskStatus | null };
  rename: { player: string; name: string };
  /** `subject` is a player's id or a device. */
  ban: { subject: string; banned: boolean };
  reports: { ids: string[]; closed: Bit };
}

export type Edit<Kind extends keyof Edits = keyof Edits> = {
  [Each in Kind]: { edit: Each } & Edits[Each];
}[Kind];

/** Some edits, and what the log is to say of them. */
export interface Plan {
  readonly summary: string;
  readonly edits: Edit[];
}

const IDS_A_STATEMENT = 1000;

function* inChunks(ids: readonly string[]): Generator<string[]> {
  for (let at = 0; at < ids.length; at += IDS_A_STATEMENT)
    yield ids.slice(at, at + IDS_A_STATEMENT);
}

/** The values that `row` has for the columns of `set`. */
const valuesBefore = <Set extends object>(row: Set, set: Set): Set =>
  Object.fromEntries(Object.keys(set).map((key) => [key, row[key as keyof Set]])) as Set;

/** Each gives its reverse, or undefined if what it would change has been deleted. */
const EDITORS: {
  [Kind in keyof Edits]: (db: Database, edit: Edit<Kind>) => Promise<Edit<Kind> | undefined>;
} = {
  async run(db, edit) {
    const run = await findRun(db, edit.id);
    if (!run) return undefined;
    await db.updateTable('runs').set(edit.set).where('id', '=', edit.id).execute();
    await rerank(db, [run]);
    await unsettle(db, [run.cup_id]);
    return { ...edit, set: valuesBefore(run, edit.set) };
  },

  async level(db, edit) {
    const level = await findPublication(db, edit.id);
    if (!level) return undefined;
    await updatePublication(db, edit.id, edit.set);
    return { ...edit, set: valuesBefore(level, edit.set) };
  },

  async author(db, edit) {
    const authors = [];
    for (const ids of inChunks(edit.runs)) {
      const runs = allRuns(db).where('id', 'in', ids);
      authors.push(...(await authorsOf(runs)));
      await db.updateTable('runs').set(edit.set).where('id', 'in', ids).execute();
      authors.push(...(await authorsOf(runs)));
    }
    for (const ids of inChunks(edit.levels)) {
      await db.updateTable('publications').set(edit.set).where('level', 'in', ids).execute();
      await refreshWords(db, allPublications(db).where('level', 'in', ids));
    }
    await rerank(db, authors);
    return { ...edit, set: edit.back, back: edit.set };
  },

  async mask(db, edit) {
    const { name, status } = edit;
    const before = await db
      .deleteFrom('masked_names')
      .where('name', '=', name)
      .returning('status')
      .executeTakeFirst();
    if (status) {
      await db.insertInto('masked_names').values({ name, status, created_at: now() }).execute();
    }
    return { ...edit, status: before?.status ?? null };
  },

  async rename(db, edit) {
    const player = await findPlayer(db, edit.player);
    if (!player) return undefined;
    await setName(db, player.id, edit.name);
    await refreshWords(db, allPublications(db).where('player_id', '=', player.id));
    await rerank(db, [{ player_id: player.id, device: '' }]);
    return { ...edit, name: player.name };
  },

  async ban(db, edit) {
    const { subject, banned } = edit;
    const before = await isBanned(db, subject);
    await db.deleteFrom('moderation_bans').where('subject', '=', subject).execute();
    if (banned) await db.insertInto('moderation_bans').values({ subject }).execute();
    const theirs = allRuns(db).where((eb) => eb.or({ device: subject, player_id: subject }));
    await rerank(db, await authorsOf(theirs));
    const cups = await theirs.clearSelect().select('cup_id').distinct().execute();
    await unsettle(
      db,
      cups.map(({ cup_id }) => cup_id),
    );
    return { ...edit, banned: before };
  },

  async reports(db, edit) {
    for (const ids of inChunks(edit.ids)) {
      await db
        .updateTable('moderation_reports')
        .set({ closed: edit.closed })
        .where('id', 'in', ids)
        .execute();
    }
    return { ...edit, closed: edit.closed ? 0 : 1 };
  },
};

const make = <Kind extends keyof Edits>(
  db: Database,
  edit: Edit<Kind>,
): Promise<Edit<Kind> | undefined> => EDITORS[edit.edit](db, edit);

/** Makes edits in turn, and gives those that reverse them. It needs `lockBoards`. */
export async function makeEdits(db: Database, edits: readonly Edit[]): Promise<Edit[]> {
  const reversal: Edit[] = [];
  for (const edit of edits) {
    const reverse = await make(db, edit);
    if (reverse) reversal.unshift(reverse);
  }
  return reversal;
}
