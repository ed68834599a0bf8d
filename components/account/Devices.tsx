import type { ReactElement } from 'react';
import { LocalDay } from '@/components/boards/LocalDay';
import { Button } from '@/components/ui/Button';
import type { SignedInDevice } from '@/lib/api/players';
import { asPlayer } from '@/lib/browser/account/actions';
import type { Loaded } from '@/lib/browser/hooks/use-loaded';
import { deleteDevice } from '@/lib/browser/network/account';
import styles from './Account.module.css';
import { AddDevice } from './AddDevice';
import { Card, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';

function Device({ device }: { device: SignedInDevice }): ReactElement {
  const { id, label, current, signedInAt, seenAt } = device;
  const removal = useRequest(() => asPlayer(() => deleteDevice(id)));
  return (
    <li>
      <span>
        <b>{label}</b>
        <small>
          Signed in <LocalDay time={signedInAt} />, last used <LocalDay time={seenAt} />
        </small>
      </span>
      {current && <em>This device</em>}
      {removal.isDone && <em role="status">Signed out</em>}
      {!current && !removal.isDone && (
        <Button aria-label={`Sign out ${label}`} onClick={() => removal.submit()}>
          Sign out
        </Button>
      )}
      <Problem lead="It is still signed in." text={removal.problem} />
    </li>
  );
}

interface Props {
  readonly name: string;
  readonly devices: Loaded<readonly SignedInDevice[]>;
}

export function Devices({ name, devices: { value, error, retry } }: Props): ReactElement {
  return (
    <Card title="Devices">
      {!value && <p>{error ? 'Your devices cannot be listed just now.' : 'Loading…'}</p>}
      {value && (
        <ul className={styles.devices}>
          {value.map((device) => (
            <Device key={device.id} device={device} />
          ))}
        </ul>
      )}
      <AddDevice name={name} onDone={retry} />
    </Card>
  );
}
