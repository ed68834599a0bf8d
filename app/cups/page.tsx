import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { KeepFresh } from '@/components/boards/KeepFresh';
import { CupList } from '@/components/cups/CupList';
import { Page } from '@/components/ui/Page';
import { listCups } from '@/lib/server/cups/members';
import { askBoards } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Cups' };

export default async function Cups(): Promise<ReactElement> {
  const lists = await askBoards(listCups);
  return (
    <Page>
      {lists ? <CupList {...lists} /> : <BoardsAreDown />}
      <KeepFresh rendering={crypto.randomUUID()} />
    </Page>
  );
}
