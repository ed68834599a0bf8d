import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { wasSignedOut } from '@/lib/browser/saves/account';
import { dismissFlagNotice, type FlagNotice } from '@/lib/browser/saves/flag-notices';
import styles from './Account.module.css';
import { FlagNote } from './FlagNote';
import { Name } from '@/components/forms/parts';

interface Props {
  readonly isSignedOut: boolean;
  readonly flagged: FlagNotice | undefined;
}

/** What happened in the background, above a page until the player has seen it. */
export default function NoticeList({ isSignedOut, flagged }: Props): ReactElement {
  const dismiss = (): void => wasSignedOut.update(() => false);
  return (
    <aside className={styles.notices} aria-label="Notices">
      {isSignedOut && (
        <div>
          <p>
            This device has been signed out. Any runs that were waiting go when you sign in again.
          </p>
          <ButtonLink href={ROUTES.account} onClick={dismiss}>
            Sign in again
          </ButtonLink>
          <Button onClick={dismiss}>OK</Button>
        </div>
      )}
      {flagged && (
        <div key={flagged.id}>
          <FlagNote id={flagged.id} flag={flagged.flag}>
            <Link href={ROUTES.replay(flagged.id)} prefetch={false}>
              A run by <Name>{flagged.name}</Name>
            </Link>
          </FlagNote>
          <Button onClick={() => dismissFlagNotice(flagged.id)}>OK</Button>
        </div>
      )}
    </aside>
  );
}
