import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { DayPage } from '@/components/cups/DayPage';
import { Page } from '@/components/ui/Page';
import { cataloguesFor, cursorIn, dayFor, type CupQuery } from '@/lib/server/cups/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  /** `/daily` shares this page, and has no date. */
  readonly params: Promise<{ date?: string }>;
  readonly searchParams: Promise<CupQuery>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { date } = await params;
  return date ? metadataFor('The daily', 'daily', date) : metadataFor('Today’s five', 'daily');
}

export default async function Daily({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ date }, cursor] = [await params, cursorIn(await searchParams)];
  const first = await dayFor(date, cursor);
  return (
    <Page>
      <DayPage
        key={`${date} ${cursor}`}
        {...{ first, cursor }}
        date={date ?? ''}
        catalogues={await cataloguesFor(first)}
      />
    </Page>
  );
}
