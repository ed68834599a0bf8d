import type { ReactElement } from 'react';
import styles from './Invitation.module.css';
import { QrCode } from './QrCode';
import { LocalOnlyNote } from './ShareLink';
import { useOrigin } from './use-origin';

interface Props {
  /** Where the QR code leads. */
  readonly path: string;
  /** The page that asks for the code. */
  readonly entrance: string;
  readonly code: string;
  readonly codeLabel: string;
}

/** The ways into a cup or a race from across a room: a QR code, and a code to type. */
export function Invitation({ path, entrance, code, codeLabel }: Props): ReactElement {
  const origin = useOrigin();
  return (
    <div className={styles.invitation}>
      <QrCode text={origin + path} label="QR code to join" />
      <p>
        Scan it, or go to <b>{origin.replace(/^\w+:\/\//, '') + entrance}</b> and type
      </p>
      <code aria-label={codeLabel}>{code}</code>
      <LocalOnlyNote origin={origin} />
    </div>
  );
}
