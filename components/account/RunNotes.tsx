import { useEffect, type ReactElement } from 'react';
import { MASK } from '@/lib/api/boards';
import { dismissFlagNotice, flagNotices } from '@/lib/browser/saves/flag-notices';
import type { LocalRun } from '@/lib/browser/saves/local-run';
import { site } from '@/lib/browser/saves/site';
import { useSlot } from '@/lib/browser/saves/slot';
import styles from './Account.module.css';
import { FlagNote } from './FlagNote';

export interface RunNotesProps {
  readonly flagged: LocalRun | undefined;
  readonly isMasked: boolean;
  /** Whether the run is a guest's who has no row in the fair view. */
  readonly isUnrankedGuest: boolean;
}

/** What an end screen says of a run that the fair board does not show as its player would expect. */
export default function RunNotes({
  flagged,
  isMasked,
  isUnrankedGuest,
}: RunNotesProps): ReactElement {
  const { claimedOnly } = useSlot(site);
  const { hostedId, flag } = flagged ?? {};
  const isNoticeDue = useSlot(flagNotices).some(({ id }) => id === hostedId);
  useEffect(() => {
    if (hostedId && isNoticeDue) dismissFlagNotice(hostedId);
  }, [hostedId, isNoticeDue]);

  return (
    <div className={styles.notes}>
      {hostedId && flag && (
        <FlagNote key={hostedId} id={hostedId} flag={flag}>
          This run
        </FlagNote>
      )}
      {isUnrankedGuest && !flag && (
        <p>
          {claimedOnly
            ? 'This arcade’s fair board ranks claimed names only.'
            : 'This device already has five guests on the fair board. A claimed name gets a row of its own.'}
        </p>
      )}
      {isMasked && <p>Others see this name as {MASK} until a moderator allows it.</p>}
    </div>
  );
}
