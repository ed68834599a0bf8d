import type { ReactElement } from 'react';
import { Invitation } from '@/components/ui/Invitation';
import type { Cup } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';

export const invitationPath = ({ id, joinCode }: Cup): string =>
  ROUTES.invitation(id, joinCode ?? '');

export function CupInvitation({ cup }: { cup: Cup }): ReactElement {
  return (
    <Invitation
      path={invitationPath(cup)}
      entrance={ROUTES.cups}
      code={cup.joinCode?.replace(/.{4}/, '$& ') ?? ''}
      codeLabel="Join code"
    />
  );
}
