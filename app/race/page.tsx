import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { NewRace } from '@/components/race/NewRace';
import { Page } from '@/components/ui/Page';
import { firstLevels, raceableGames } from '@/lib/server/races/pages';

export const metadata: Metadata = { title: 'Live race' };

export default async function NewRaceRoute(props: {
  searchParams: Promise<{ levels?: string | string[] }>;
}): Promise<ReactElement> {
  const first = await firstLevels(String((await props.searchParams).levels ?? ''));
  return (
    <Page>
      <NewRace games={await raceableGames()} first={first} />
    </Page>
  );
}
