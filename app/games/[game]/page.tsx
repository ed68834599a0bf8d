import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { LevelSelect } from '@/components/levels/LevelSelect';
import { Page } from '@/components/ui/Page';
import { GAME_IDS } from '@/lib/games';
import { gameOr404, type GameParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<GameParams>;
}

export const dynamicParams = false;

export function generateStaticParams(): GameParams[] {
  return GAME_IDS.map((game) => ({ game }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { about } = await gameOr404(await params);
  return { title: about.title, description: about.tagline };
}

export default async function LevelSelectPage({ params }: Props): Promise<ReactElement> {
  const catalogue = await gameOr404(await params);
  return (
    <Page game={catalogue.about}>
      <LevelSelect catalogue={catalogue} />
    </Page>
  );
}
