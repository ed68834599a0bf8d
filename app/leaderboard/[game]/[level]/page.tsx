import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { Board, BoardsAreDown } from '@/components/boards/Board';
import type { BoardChoice } from '@/components/boards/board-query';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { Page } from '@/components/ui/Page';
import { listingsByVersion } from '@/lib/api/catalogue';
import { LIMITS } from '@/lib/engine/limits';
import { boardPage, totalsOfEarlier } from '@/lib/server/boards';
import { askBoards, levelOr404, type LevelParams } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  readonly params: Promise<LevelParams>;
  readonly searchParams: Promise<Partial<Record<keyof BoardChoice, string | string[]>>>;
}

/** A value that the page does not know counts as absent. */
function choiceIn(asked: Awaited<Props['searchParams']>): BoardChoice {
  return {
    hash: asked.hash?.toString(),
    rules: asked.rules?.toString(),
    cup: asked.cup?.toString(),
    view: asked.view === 'all' ? 'all' : 'fair',
    period: asked.period === 'week' ? 'week' : undefined,
    near: asked.near === 'me' ? 'me' : undefined,
    search: asked.search?.toString().trim().slice(0, LIMITS.nameLength),
    cursor: asked.cursor?.toString(),
  };
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { game, level } = await params;
  return metadataFor('Leaderboard', 'leaderboard', game, level);
}

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactElement> {
  // A published level is known only to the database.
  const found = await askBoards(async () => levelOr404(await params));
  if (!found) {
    return (
      <Page>
        <BoardsAreDown />
      </Page>
    );
  }
  const { catalogue, level: today } = found;
  const choice = choiceIn(await searchParams);
  const { hash = today.hash, rules } = choice;
  const level = listingsByVersion(today).find(
    (version) => version.hash === hash && (rules === undefined || String(version.rules) === rules),
  );
  if (!level) notFound();

  const game = catalogue.about.id;
  const query = { ...choice, hash: level.hash, rules: level.rules };
  const page = await askBoards((visitor) => boardPage(game, level.id, query, visitor));
  const earlierTotals = (page && (await askBoards(() => totalsOfEarlier(game, today)))) ?? [];
  return (
    <Page game={catalogue.about}>
      <Board {...{ catalogue, level, choice, page }} versions={{ today, earlierTotals }} />
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
