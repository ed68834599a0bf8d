import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { Board, BoardsAreDown } from '@/components/boards/Board';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { Page } from '@/components/ui/Page';
import { listingsByVersion } from '@/lib/api/catalogue';
import { boardPage, totalsOfEarlier } from '@/lib/server/boards';
import { askBoards, levelOr404, type LevelParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<LevelParams>;
  readonly searchParams: Promise<Partial<Record<'cursor' | 'hash' | 'rules', string | string[]>>>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const found = await askBoards(async () => levelOr404(await params));
  return { title: found ? `${found.level.name} leaderboard` : 'Leaderboard' };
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
  const { cursor, hash = today.hash, rules } = await searchParams;
  const level = listingsByVersion(today).find(
    (version) => version.hash === hash && (rules === undefined || String(version.rules) === rules),
  );
  if (!level) notFound();

  const game = catalogue.about.id;
  const query = { hash: level.hash, rules: level.rules, cursor: cursor?.toString() };
  const page = await askBoards((device) => boardPage(game, level.id, { ...query, device }));
  const earlierTotals = (page && (await askBoards(() => totalsOfEarlier(game, today)))) ?? [];
  return (
    <Page game={catalogue.about}>
      <Board {...{ catalogue, level, page }} versions={{ today, earlierTotals }} />
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
