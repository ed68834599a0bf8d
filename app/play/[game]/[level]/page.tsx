import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { PlayPage } from '@/components/play/PlayPage';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { catalogues, gameOr404, levelOr404, type LevelParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<LevelParams>;
}

export async function generateStaticParams(): Promise<LevelParams[]> {
  return (await catalogues()).flatMap(({ about, levels }) =>
    [...levels.map(({ id }) => id), CUSTOM_ID].map((level) => ({ game: about.id, level })),
  );
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  if ((await params).level === CUSTOM_ID) return { title: 'My level' };
  const { catalogue, level } = await levelOr404(await params);
  return { title: `${level.name} · ${catalogue.about.title}`, description: level.about };
}

export default async function Play({ params }: Props): Promise<ReactElement> {
  const route = await params;
  if (route.level !== CUSTOM_ID) await levelOr404(route);
  const catalogue = await gameOr404(route);
  return (
    <Suspense fallback={<Waiting about={catalogue.about} />}>
      <PlayPage catalogue={catalogue} />
    </Suspense>
  );
}
