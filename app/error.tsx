'use client';

import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/site/Button';
import { Notice } from '@/components/site/Notice';
import { Page } from '@/components/site/Page';
import { ROUTES } from '@/lib/browser/routes';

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
