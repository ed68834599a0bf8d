import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AccountPage } from '@/components/account/AccountPage';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Account' };

export default async function Account(): Promise<ReactElement> {
  const levelNames = (await catalogues()).map(
    ({ about, levels }) =>
      [about.id, Object.fromEntries(levels.map(({ id, name }) => [id, name]))] as const,
  );
  return (
    <Page>
      <AccountPage levelNames={Object.fromEntries(levelNames)} />
    </Page>
  );
}
