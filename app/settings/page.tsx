import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Settings } from '@/components/settings/Settings';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Settings' };

export default async function SettingsPage(): Promise<ReactElement> {
  return (
    <Page>
      <Settings catalogues={await catalogues()} />
    </Page>
  );
}
