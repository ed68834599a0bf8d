import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { Community } from '@/components/community/Community';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export const metadata: Metadata = {
  title: 'Community',
  description: 'Levels that players have made, and have won.',
};

export default async function CommunityPage(): Promise<ReactElement> {
  const games = (await catalogues()).map((catalogue) => ({ ...catalogue, levels: [] }));
  return (
    <Page>
      <Suspense>
        <Community games={games} />
      </Suspense>
    </Page>
  );
}
