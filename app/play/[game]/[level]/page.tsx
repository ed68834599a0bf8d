import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { PlayPage, Waiting } from '@/components/cabinet/PlayPage';
import { catalogues, levelOr404, type LevelParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<LevelParams>;
}

export const dynamicParams = false;

export async function generateStaticParams(): Promise<LevelParams[]> {
  return (await catalogues()).flatMap(({ about, levels }) =>
    levels.map(({ id }) => ({ game: about.id, level: id })),
  );
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { catalogue, level } = await levelOr404(await params);
  return { title: `${level.name} · ${catalogue.about.title}`, description: level.about };
}

export default async function Play({ params }: Props): Promise<ReactElement> {
  const { catalogue } = await levelOr404(await params);
  return (
    <Suspense fallback={<Waiting about={catalogue.about} />}>
      <PlayPage catalogue={catalogue} />
    </Suspense>
  );
}
