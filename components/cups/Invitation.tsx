import type { ReactElement } from 'react';
import { QrCode } from '@/components/ui/QrCode';
import { isLoopback } from '@/components/ui/ShareLink';
import type { Cup } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import styles from './Cups.module.css';
import { useOrigin } from './times';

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
      {origin && isLoopback(origin) && (
        <p className={styles.stale}>
          This address works only on this computer. Open the arcade by its network address to invite
          others.
        </p>
      )}
    </div>
  );
}
