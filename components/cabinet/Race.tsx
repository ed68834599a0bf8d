import type { ReactElement } from 'react';
import { useSlot } from '@/lib/browser/saves/slot';
import { GHOSTS, type Rival } from '@/lib/browser/session/rivals';
import type { Finish } from '@/lib/browser/session/session';
import { formatGap, formatResult } from '@/lib/engine/display';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import styles from './Panel.module.css';
import type { ScreenProps } from './screen-props';

/** Whom the player is racing, and the ghosts that they could race instead. */
export function RaceChoice({ session, onRace }: ScreenProps): ReactElement | null {
  const { listing, board, rivals } = session;
  const { noRival } = session.options;
  const hasBest = useSlot(board.runs).length > 0;
  const hasRecord = board.isHosted && !listing.sealedUntil;
  if (!onRace || !(hasBest || hasRecord)) return null;

  const link = (text: string, ghost?: string): ReactElement => (
    <button type="button" className={styles.textButton} onClick={() => onRace(ghost)}>
      {text}
    </button>
  );
  if (rivals.length > 0) {
    return (
      <p>
        {rivals.map((rival, index) => (
          <span key={index}>
            Racing <bdi>{rival.name}</bdi>: <b>{formatResult(listing.terms, rival)}</b>.{' '}
          </span>
        ))}
        {link('Stop')}
      </p>
    );
  }
  return (
    <p>
      {noRival && <span role="status">No ghost: {noRival}. </span>}
      Race {hasBest && link('your best', GHOSTS.best)}
      {hasBest && hasRecord && ' or '}
      {hasRecord && link('the record', GHOSTS.record)}
    </p>
  );
}

/** By how much a race was won or lost. */
export function RaceResult({
  finish,
  rival,
  measure,
}: {
  finish: Finish;
  rival: Rival;
  measure: Measure;
}): ReactElement {
  const { result, unranked } = finish;
  const name = <bdi>{rival.name}</bdi>;
  if (unranked === 'lost') return <p>You did not finish, so the ghost of {name} wins.</p>;
  const order = compareRuns(measure, result, rival);
  const gap = formatGap(measure, result, rival);
  return (
    <p>
      <b className={order < 0 ? styles.better : undefined}>
        {order < 0 && (
          <>
            You beat {name} by {gap}!
          </>
        )}
        {order > 0 && (
          <>
            You lost to {name} by {gap}.
          </>
        )}
        {order === 0 && <>A dead heat with {name}.</>}
      </b>
    </p>
  );
}
