import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Gallery } from '@/components/charts/Gallery';
import { Page } from '@/components/ui/Page';
import { allCharts } from '@/lib/charts/catalogue';

export const metadata: Metadata = { title: 'Statecharts' };

export default async function Charts(): Promise<ReactElement> {
  return (
    <Page>
      <Gallery groups={await allCharts()} />
    </Page>
  );
}
