import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { ROUTES } from '@/lib/api/routes';

export default function NoSuchCup(): ReactElement {
  const actions = (
    <>
      <ButtonLink primary href={ROUTES.cups}>
        Type a join code
      </ButtonLink>
      <ButtonLink href={ROUTES.account}>Sign in</ButtonLink>
    </>
  );
  return (
    <Page>
      <Notice title="No cup here" actions={actions}>
        There is no such cup, or it is private and you are not signed in as one of its members.
      </Notice>
    </Page>
  );
}
