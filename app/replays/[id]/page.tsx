import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ReplayPage } from '@/components/replay/ReplayPage';
import { BoardsAreDown } from '@/components/boards/Board';
import { Page } from '@/components/ui/Page';
import { MASK } from '@/lib/api/boards';
import { askBoards } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';
import { offeredListing, runSummary } from '@/lib/server/runs';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataFor('Replay', 'replays', (await params).id);
}

export default async function Replay({ params }: Props): Promise<ReactElement> {
  const { id } = await params;
  const found = await askBoards(async (visitor) => {
    const run = await runSummary(id, visitor);
    const listing = await offeredListing(run);
    return { run, offered: listing?.hash === run.levelHash, masked: listing?.name === MASK };
  });
  if (found) return <ReplayPage {...found} />;
  return (
    <Page>
      <BoardsAreDown />
    </Page>
  );
}
