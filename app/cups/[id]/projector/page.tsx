import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { Projector } from '@/components/cups/Projector';
import { cupFor } from '@/lib/server/cups/pages';

export const metadata: Metadata = { title: 'Projector' };

export default async function ProjectorRoute({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const cup = await cupFor((await params).id, '', '');
  if (cup?.joinCode === null) notFound();
  return cup ? <Projector first={cup} /> : <BoardsAreDown />;
}
