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
  // A Community with nothing in it offers one level of each game to remix.
  const games = (await catalogues()).map((game) => ({ ...game, levels: game.levels.slice(0, 1) }));
  return (
    <Page>
      <Suspense>
        <Community games={games} />
      </Suspense>
    </Page>
  );
}
