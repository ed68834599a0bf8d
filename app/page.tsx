import type { ReactElement } from 'react';
import { Hall } from '@/components/hall/Hall';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';

export default async function HallPage(): Promise<ReactElement> {
  return (
    <Page>
      <Hall catalogues={await catalogues()} />
    </Page>
  );
}
