import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { RoomPage } from '@/components/race/RoomPage';
import { metadataFor } from '@/lib/server/previews/metadata';
import { raceableGames } from '@/lib/server/races/pages';
import { plainCode } from '@/lib/server/secrets';

interface Props {
  readonly params: Promise<{ code: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataFor('Live race', 'race', plainCode((await params).code) || '0');
}

export default async function Room({ params }: Props): Promise<ReactElement> {
  const code = plainCode(decodeURIComponent((await params).code));
  return <RoomPage key={code} code={code} games={await raceableGames()} />;
}
