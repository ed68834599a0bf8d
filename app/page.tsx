import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Hall } from '@/components/hall/Hall';
import { Page } from '@/components/ui/Page';
import { catalogues } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

export const generateMetadata = (): Promise<Metadata> => metadataFor('Hall');

export default async function HallPage(): Promise<ReactElement> {
  return (
    <Page>
      <Hall catalogues={await catalogues()} />
    </Page>
  );
}
