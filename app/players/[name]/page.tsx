import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { ProfilePage } from '@/components/players/ProfilePage';
import { Page } from '@/components/ui/Page';
import { askBoards, catalogues } from '@/lib/server/pages';
import { profileOf } from '@/lib/server/players/profile';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  readonly params: Promise<{ name: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataFor('Player', 'players', (await params).name);
}

export default async function PlayerPage({ params }: Props): Promise<ReactElement> {
  // Next decodes a segment for the metadata, but not for the page.
  const name = decodeURIComponent((await params).name);
  const profile = await askBoards((visitor) => profileOf(name, visitor));
  return (
    <Page>
      {profile ? (
        <ProfilePage profile={profile} catalogues={await catalogues()} />
      ) : (
        <BoardsAreDown />
      )}
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
