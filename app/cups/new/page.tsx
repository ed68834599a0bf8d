import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { NewCup } from '@/components/cups/NewCup';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Start a cup' };

export default async function NewCupRoute(): Promise<ReactElement> {
  const [first = notFound(), ...rest] = (await catalogues()).map(({ about, levels }) => ({
    about,
    levels: levels.map(({ id, name }) => ({ id, name })),
  }));
  return (
    <Page>
      <NewCup games={[first, ...rest]} />
    </Page>
  );
}
