import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Board, BoardsAreDown } from '@/components/boards/Board';
import { Page } from '@/components/ui/Page';
import { boardPage } from '@/lib/server/boards';
import { askBoards, levelOr404, type LevelParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<LevelParams>;
  readonly searchParams: Promise<{ cursor?: string | string[] }>;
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
  const { catalogue, level } = found;
  const cursor = (await searchParams).cursor?.toString();
  const page = await askBoards((device) =>
    boardPage(catalogue.about.id, level.id, { cursor, device }),
  );
  return (
    <Page game={catalogue.about}>
      <Board catalogue={catalogue} level={level} page={page} />
    </Page>
  );
}
