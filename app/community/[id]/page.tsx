import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { LevelPage } from '@/components/community/LevelPage';
import { Page } from '@/components/ui/Page';
import { levelPageOf } from '@/lib/server/community/page';
import { askBoards, gameOr404 } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataFor('Level', 'community', (await params).id);
}

export default async function PublishedLevelPage({ params }: Props): Promise<ReactElement> {
  const { id } = await params;
  const view = await askBoards((visitor) => levelPageOf(id, visitor));
  return (
    <Page game={view ? (await gameOr404(view.level)).about : undefined}>
      {view ? <LevelPage {...view} /> : <BoardsAreDown />}
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
