import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { EditorPage } from '@/components/editor/page/EditorPage';
import { catalogues, gameOr404, type GameParams } from '@/lib/server/pages';

interface Props {
  readonly params: Promise<GameParams>;
}

export const dynamicParams = false;

export async function generateStaticParams(): Promise<GameParams[]> {
  return (await catalogues()).map(({ about }) => ({ game: about.id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { about } = await gameOr404(await params);
  return { title: `Editor · ${about.title}`, description: `Make a level of ${about.title}.` };
}

export default async function Edit({ params }: Props): Promise<ReactElement> {
  return <EditorPage catalogue={await gameOr404(await params)} />;
}
