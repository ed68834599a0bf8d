import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { PlayPage } from '@/components/play/PlayPage';
import { gameOr404, levelOr404, unlessDown, type LevelParams } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';

interface Props {
  readonly params: Promise<LevelParams>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { game, level } = await params;
  return metadataFor('Play', 'play', game, level);
}

export default async function Play({ params }: Props): Promise<ReactElement> {
  const route = await params;
  // While the database is down the cabinet is shown all the same, and says so itself.
  await unlessDown(() => levelOr404(route));
  const catalogue = await gameOr404(route);
  return (
    <Suspense fallback={<Waiting about={catalogue.about} />}>
      <PlayPage catalogue={catalogue} />
    </Suspense>
  );
}
