import type { ReactElement } from 'react';
import { Hall } from '@/components/hall/Hall';
import { catalogues } from '@/lib/server/pages';

export default async function HallPage(): Promise<ReactElement> {
  return <Hall catalogues={await catalogues()} />;
}
