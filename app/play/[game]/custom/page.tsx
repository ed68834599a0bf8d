/** This page is static, and reads its level from the address. Offline it stands in for every level's page. */

import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { PlayPage } from '@/components/play/PlayPage';
import { GAME_IDS } from '@/lib/games';
import { gameOr404, type GameParams } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Play' };

export const generateStaticParams = (): GameParams[] => GAME_IDS.map((game) => ({ game }));

export default async function PlayCustom(props: {
  params: Promise<GameParams>;
}): Promise<ReactElement> {
  const catalogue = await gameOr404(await props.params);
  return (
    <Suspense fallback={<Waiting about={catalogue.about} />}>
      <PlayPage catalogue={catalogue} />
    </Suspense>
  );
}
