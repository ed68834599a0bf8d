'use client';

import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { ROUTES } from '@/lib/api/routes';

export default function ErrorPage({ reset }: { reset: () => void }): ReactElement {
  const actions = (
    <>
      <Button primary onClick={reset}>
        Try again
      </Button>
      <ButtonLink href={ROUTES.hall}>Back to the hall</ButtonLink>
    </>
  );
  return (
    <Page>
      <Notice title="Out of order" actions={actions}>
        Something broke on this page. Your saved runs are untouched.
      </Notice>
    </Page>
  );
}
