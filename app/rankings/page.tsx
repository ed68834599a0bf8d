import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { Rankings } from '@/components/players/Rankings';
import { Page } from '@/components/ui/Page';
import { askBoards, catalogues } from '@/lib/server/pages';
import { rankingPage } from '@/lib/server/players/rankings';

export const metadata: Metadata = { title: 'Top players' };

interface Props {
  readonly searchParams: Promise<Partial<Record<'game' | 'cursor', string | string[]>>>;
}

export default async function RankingsPage({ searchParams }: Props): Promise<ReactElement> {
  const asked = await searchParams;
  const games = (await catalogues()).map(({ about }) => about);
  const game = games.find(({ id }) => id === asked.game);
  const cursor = /^\d{1,9}$/.test(String(asked.cursor)) ? Number(asked.cursor) : 0;
  const page = await askBoards((visitor) => rankingPage({ game: game?.id, cursor }, visitor));
  return (
    <Page game={game}>
      <Rankings {...{ games, game, page }} isFirstPage={cursor === 0} />
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
