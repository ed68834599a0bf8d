/** `next.config.js` sends the host's and published levels here, since they come and go. */

import type { Metadata } from 'next';
import { Suspense, type ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { PlayPage } from '@/components/play/PlayPage';
import { askBoards, gameOr404, levelOr404, type LevelParams } from '@/lib/server/pages';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayGuest({
  params,
}: {
  params: Promise<LevelParams>;
}): Promise<ReactElement> {
  const route = await params;
  // While the database is down the cabinet is shown all the same, and says so itself.
  await askBoards(() => levelOr404(route));
  const catalogue = await gameOr404(route);
  return (
    <Suspense fallback={<Waiting about={catalogue.about} />}>
      <PlayPage catalogue={catalogue} />
    </Suspense>
  );
}
