import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { ROUTES } from '@/lib/api/routes';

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
