import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AdminPage } from '@/components/moderation/AdminPage';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { BoardsAreDown } from '@/components/boards/Board';
import { ROUTES } from '@/lib/api/routes';
import { askBoards } from '@/lib/server/pages';
import { isModerator } from '@/lib/server/visitor';

export const metadata: Metadata = { title: 'Moderation', robots: { index: false } };

function NotModerator(): ReactElement {
  const signIn = <ButtonLink href={ROUTES.account}>Your account</ButtonLink>;
  return (
    <Notice title="Moderators only" actions={signIn}>
      Sign in as a moderator. The host makes a claimed player one with{' '}
      <code>statecade admin role NAME moderator</code>.
    </Notice>
  );
}

export default async function Admin(): Promise<ReactElement> {
  const isAllowed = await askBoards(isModerator);
  return (
    <Page>
      {isAllowed === null ? <BoardsAreDown /> : isAllowed ? <AdminPage /> : <NotModerator />}
    </Page>
  );
}
