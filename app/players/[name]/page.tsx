import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { ProfilePage } from '@/components/players/ProfilePage';
import { Page } from '@/components/ui/Page';
import { askBoards, catalogues } from '@/lib/server/pages';
import { profileOf } from '@/lib/server/players/profile';

interface Props {
  readonly params: Promise<{ name: string }>;
}

const findProfile = cache((name: string) => askBoards((visitor) => profileOf(name, visitor)));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await findProfile((await params).name))?.name ?? 'Player' };
}

export default async function PlayerPage({ params }: Props): Promise<ReactElement> {
  // Next decodes a segment for the metadata, but not for the page.
  const profile = await findProfile(decodeURIComponent((await params).name));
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
