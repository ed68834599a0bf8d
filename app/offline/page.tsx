import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { ROUTES } from '@/lib/api/routes';

export const metadata: Metadata = { title: 'Offline' };

/** The service worker shows this in place of a page that needs the server. */
export default function Offline(): ReactElement {
  const hall = (
    <ButtonLink primary href={ROUTES.hall}>
      Back to the hall
    </ButtonLink>
  );
  return (
    <Page>
      <Notice title="The server is out of reach" actions={hall}>
        This page needs it, but the games and editors do not. Your runs are kept, and sent when it
        is back.
      </Notice>
    </Page>
  );
}
