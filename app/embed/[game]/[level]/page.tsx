import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import type { ReactElement } from 'react';
import { EmbedPage } from '@/components/play/EmbedPage';
import { traitsOf } from '@/lib/api/level-source';
import { listingFor } from '@/lib/server/levels/sources';
import { gameOr404, unlessDown, type LevelParams } from '@/lib/server/pages';
import { isEmbeddingOn } from '@/lib/server/settings';

export const metadata: Metadata = { title: 'Play', robots: { index: false } };

export default async function Embed(props: {
  params: Promise<LevelParams>;
}): Promise<ReactElement> {
  await connection();
  const route = await props.params;
  if (!isEmbeddingOn() || !traitsOf(route.level).isEmbeddable) notFound();
  // While the database is down the cabinet is shown all the same, and says so itself.
  await unlessDown(() => listingFor(route.game, route.level));
  const { about, levels } = await gameOr404(route);
  const catalogue = { about, levels: levels.filter(({ id }) => id === route.level) };
  return <EmbedPage catalogue={catalogue} id={route.level} />;
}
