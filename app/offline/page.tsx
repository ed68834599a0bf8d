import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { OfflinePage } from '@/components/boards/OfflinePage';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Offline' };

/** The service worker shows this in place of a page that needs the server. */
export default async function Offline(): Promise<ReactElement> {
  return (
    <Page>
      <OfflinePage catalogues={await catalogues()} />
    </Page>
  );
}
