import type { ReactElement } from 'react';
import { GHOSTS } from '@/lib/api/routes';
import { useSlot } from '@/lib/browser/saves/slot';
import { formatResult } from '@/lib/engine/display';
import styles from '../Panel.module.css';
import type { ScreenProps } from '../screen-props';

/** Whom the player is racing, and whom they could race instead. */
export function RaceChoice({ session, onRace }: ScreenProps): ReactElement | null {
  const { listing, board, lineup } = session;
  const { noRival } = session.options;
  const hasBest = useSlot(board.runs).length > 0;
  const hasRecord = board.isHosted && !listing.sealedUntil;
  const [rival, ...others] = lineup?.rivals ?? [];

  const link = (text: string, ...ghosts: string[]): ReactElement => (
    <button type="button" className={styles.textButton} onClick={() => onRace?.(...ghosts)}>
      {text}
    </button>
  );
  if (rival) {
    return (
      <p>
        Racing <bdi>{rival.name}</bdi>: <b>{formatResult(listing.terms, rival)}</b>
        {others.length > 0 && `, and ${others.length} more`}.{' '}
        {!rival.ghost && 'The replay is sealed, so there is no ghost yet. '}
        {onRace && link('Stop')}
      </p>
    );
  }
  const problem = noRival && <span role="status">No ghost: {noRival}. </span>;
  if (!onRace || !(hasBest || hasRecord)) return problem ? <p>{problem}</p> : null;
  return (
    <p>
      {problem}
      Race {hasBest && link('your best', GHOSTS.best)}
      {hasBest && hasRecord && ', '}
      {hasRecord && (
        <>
          {link('the record', GHOSTS.record)} or {link('your rivals', ...Object.values(GHOSTS))}
        </>
      )}
    </p>
  );
}
