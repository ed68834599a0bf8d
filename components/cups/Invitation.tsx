import type { ReactElement } from 'react';
import { QrCode } from '@/components/ui/QrCode';
import { LocalOnlyNote } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import type { Cup } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import styles from './Cups.module.css';

export const useInvitationLink = ({ id, joinCode }: Cup): string =>
  useOrigin() + ROUTES.invitation(id, joinCode ?? '');

/** The ways into a cup from across a room: its QR code, and its join code. */
export function Invitation({ cup }: { cup: Cup }): ReactElement {
  const origin = useOrigin();
  return (
    <div className={styles.invitation}>
      <QrCode text={useInvitationLink(cup)} label="QR code to join" />
      <p>
        Scan it, or go to <b>{origin.replace(/^\w+:\/\//, '') + ROUTES.cups}</b> and type
      </p>
      <code aria-label="Join code">{cup.joinCode?.replace(/.{4}/, '$& ')}</code>
      <LocalOnlyNote origin={origin} />
    </div>
  );
}
