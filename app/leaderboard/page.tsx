import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { Overview } from '@/components/boards/Overview';
import { Page } from '@/components/ui/Page';
import { records } from '@/lib/server/boards';
import { askBoards, catalogues } from '@/lib/server/pages';
import { recentRuns, toOffered } from '@/lib/server/runs';

const RECENT_RUNS = 9;

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage(): Promise<ReactElement> {
  const games = (await catalogues()).map(async (catalogue) => ({
    catalogue,
    runs: await askBoards(async (visitor) => ({
      records: await records(catalogue.about.id, 'fair', visitor),
      recent: await toOffered(await recentRuns(RECENT_RUNS, catalogue.about.id), visitor),
    })),
  }));
  return (
    <Page>
      <Overview games={await Promise.all(games)} />
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
