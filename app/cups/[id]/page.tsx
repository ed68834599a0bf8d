import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { CupPage } from '@/components/cups/CupPage';
import { Page } from '@/components/ui/Page';
import { dateOfDay } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import { cataloguesFor, cupFor, cursorIn, type CupQuery } from '@/lib/server/cups/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly searchParams: Promise<CupQuery>;
}

async function read({
  params,
  searchParams,
}: Props): Promise<[id: string, code: string, cursor: string]> {
  const query = await searchParams;
  return [(await params).id, String(query.code ?? ''), cursorIn(query)];
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const cup = await cupFor(...(await read(props)));
  return metadataFor(cup?.name ?? 'Cup', 'cups', (await props.params).id);
}

export default async function CupRoute(props: Props): Promise<ReactElement> {
  const [id, code, cursor] = await read(props);
  if (dateOfDay(id)) redirect(ROUTES.cup(id));
  const first = await cupFor(id, code, cursor);
  const catalogues = await cataloguesFor(first);
  return (
    <Page>
      {first ? (
        <CupPage key={cursor} {...{ first, code, cursor, catalogues }} />
      ) : (
        <BoardsAreDown />
      )}
    </Page>
  );
}
