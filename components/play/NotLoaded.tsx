import type { ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { ROUTES } from '@/lib/api/routes';
import type { Loaded } from '@/lib/browser/hooks/use-loaded';
import type { About } from '@/lib/engine/game';

/** A cabinet whose level is on its way, or has failed to come. */
export function NotLoaded({ about, error, retry }: Loaded<never> & { about: About }): ReactElement {
  if (!error) return <Waiting about={about} />;
  const actions = (
    <>
      <Button primary onClick={retry}>
        Try again
      </Button>
      <ButtonLink href={ROUTES.levels(about.id)}>Level select</ButtonLink>
    </>
  );
  return (
    <Waiting about={about}>
      <Notice title="The level did not load" actions={actions}>
        {error}.
      </Notice>
    </Waiting>
  );
}
