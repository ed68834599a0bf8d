import { useEffect, type ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { MASK } from '@/lib/api/boards';
import { ROUTES } from '@/lib/api/routes';
import { asPlayer, inBackground } from '@/lib/browser/account/actions';
import { syncBests } from '@/lib/browser/account/bests';
import { refreshAccount } from '@/lib/browser/account/refresh';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { fetchDevices } from '@/lib/browser/network/account';
import type { RememberedAccount } from '@/lib/browser/saves/account';
import forms from '@/components/forms/forms.module.css';
import styles from './Account.module.css';
import { CodeCard, DataCard, NameCard } from './cards';
import { Devices } from './Devices';
import { NamelessRuns, type LevelNames } from './NamelessRuns';
import { TextButton } from '@/components/forms/parts';
import { SignOut } from './SignOut';
import { TakeoverCard } from './Takeover';

interface Props {
  readonly player: RememberedAccount;
  readonly levelNames: LevelNames;
  readonly onDeleted: () => void;
}

export function SignedIn({ player, levelNames, onDeleted }: Props): ReactElement {
  const { id, name, role, masked, banned, sharedUntil } = player;
  const devices = useLoaded(id, async () => (await asPlayer(fetchDevices)).devices);
  useWindowEvent('online', devices.retry);
  useEffect(() => inBackground(refreshAccount().then(() => syncBests('all'))), []);

  return (
    <>
      <header className={forms.heading}>
        <p>Signed in {sharedUntil && 'on a shared computer '}as</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <SignOut>
          <ButtonLink primary href={ROUTES.profile(name)}>
            Your profile
          </ButtonLink>
          {role === 'moderator' && <ButtonLink href={ROUTES.admin}>Moderation</ButtonLink>}
        </SignOut>
        {banned && (
          <p className={styles.caution}>
            A moderator has banned this player or this device. You can still play, but not post.
          </p>
        )}
        {masked && (
          <p className={styles.caution}>
            Others see your name as {MASK} until a moderator allows it.
          </p>
        )}
        {devices.error && (
          <p className={styles.caution} role="status">
            {devices.error}. You can still play, and your runs are sent later.{' '}
            <TextButton onClick={devices.retry}>Try again</TextButton>
          </p>
        )}
      </header>
      <TakeoverCard name={name} />
      <NamelessRuns levelNames={levelNames} />
      <Devices name={name} devices={devices} />
      <CodeCard {...player} />
      <NameCard {...player} />
      <DataCard {...player} onDeleted={onDeleted} />
    </>
  );
}
