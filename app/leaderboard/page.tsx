import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Overview } from '@/components/site/Overview';
import { Page } from '@/components/site/Page';
import { records } from '@/lib/server/boards';
import { askBoards, catalogues } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage(): Promise<ReactElement> {
  const games = (await catalogues()).map(async (catalogue) => ({
    catalogue,
    records: await askBoards((device) => records(catalogue.about.id, device)),
  }));
  return (
    <Page>
      <Overview games={await Promise.all(games)} />
    </Page>
  );
}
