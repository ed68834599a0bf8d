import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { QrCode } from '@/components/ui/QrCode';
import { isLoopback, ShareLink } from '@/components/ui/ShareLink';
import { ROUTES } from '@/lib/api/routes';
import { asPlayer } from '@/lib/browser/account/actions';
import { postDeviceLink } from '@/lib/browser/network/account';
import forms from '@/components/forms/forms.module.css';
import styles from './Account.module.css';
import { Buttons, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';

function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.floor((time - now) / 1000));
}

function Invitation({ href, endsAt }: { href: string; endsAt: number }): ReactElement {
  const seconds = useSecondsUntil(endsAt);
  if (seconds === 0) return <p role="status">The link has expired.</p>;
  return (
    <div className={styles.invitation}>
      <QrCode text={href} label="QR code of the link" />
      <div className={forms.stack}>
        <p>
          Scan this or open the link on your other device. It signs in whoever opens it, once. Time
          left:{' '}
          <b role="timer">
            {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
          </b>
        </p>
        <ShareLink href={href} />
        {isLoopback(href) && (
          <p className={styles.caution}>
            This address works only on this computer. For another device, open the arcade by its
            network address and make a link there.
          </p>
        )}
      </div>
    </div>
  );
}

/** Makes a link that signs one more device in. */
export function AddDevice({ name, onDone }: { name: string; onDone: () => void }): ReactElement {
  const { answer, problem, submit, close } = useRequest(() => asPlayer(postDeviceLink));
  function finish(): void {
    close();
    onDone();
  }
  return (
    <>
      {answer && (
        <Invitation
          href={location.origin + ROUTES.deviceLink(name, answer.link)}
          endsAt={answer.endsAt}
        />
      )}
      <Problem lead="No link was made." text={problem} />
      <Buttons>
        <Button onClick={answer ? finish : () => submit()}>
          {answer ? 'Done' : 'Add a device'}
        </Button>
      </Buttons>
    </>
  );
}
