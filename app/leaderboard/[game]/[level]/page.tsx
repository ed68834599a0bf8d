import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Board } from '@/components/site/Board';
import { Page } from '@/components/site/Page';
import { boardPage } from '@/lib/server/boards';
import { askBoards, levelOr404, type LevelParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<LevelParams>;
  readonly searchParams: Promise<{ cursor?: string | string[] }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { level } = await levelOr404(await params);
  return { title: `${level.name} leaderboard` };
}

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactElement> {
  const { catalogue, level } = await levelOr404(await params);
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
