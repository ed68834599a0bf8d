import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/site/Button';
import { Notice } from '@/components/site/Notice';
import { Page } from '@/components/site/Page';
import { ROUTES } from '@/lib/browser/routes';

export default function NotFound(): ReactElement {
  const back = (
    <ButtonLink primary href={ROUTES.hall}>
      Back to the hall
    </ButtonLink>
  );
  return (
    <Page>
      <Notice title="404: not found" actions={back}>
        There is no such game, level or page in this arcade.
      </Notice>
    </Page>
  );
}
