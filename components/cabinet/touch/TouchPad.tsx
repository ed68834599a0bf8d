import Link from 'next/link';
import type { ReactElement } from 'react';
import { ROUTES } from '@/lib/api/routes';
import type { ScreenProps } from '../screen-props';
import { useAssistReason } from '../use-assist-reason';
import { useHint } from '../use-hint';
import styles from './Touch.module.css';
import { Icon, Thumbs, TouchFrame } from './TouchFrame';

/** A cabinet's controls on a touch screen. */
export default function TouchPad(props: ScreenProps): ReactElement {
  const { session, view, pad, send, restart, onStopDemo } = props;
  const { game, listing, isDemo, rewindLabel } = session;
  const hint = useHint({ session, view });
  const assistReason = useAssistReason(session);
  const heading = (
    <>
      {listing.name}
      {assistReason && <small>{assistReason}</small>}
    </>
  );
  const exit = (
    <Link href={ROUTES.levels(game.about.id)} prefetch={false}>
      <Icon name="Level select" />
    </Link>
  );
  return (
    <TouchFrame {...{ heading, exit }} onRestart={restart} onPause={() => send({ type: 'paused' })}>
      {isDemo ? (
        <button type="button" className={styles.stopDemo} onClick={onStopDemo}>
          Stop demo
        </button>
      ) : (
        <>
          <Thumbs {...{ game, pad }} without={session.unusedButtons} />
          <div className={styles.aids}>
            {rewindLabel && (
              <button type="button" onClick={() => send({ type: 'rewindAsked' })}>
                <Icon name="Back" label={rewindLabel} />
              </button>
            )}
            {hint && (
              <button type="button" data-new onClick={() => send({ type: 'hintAsked' })}>
                <Icon name="Hint" />
              </button>
            )}
          </div>
        </>
      )}
    </TouchFrame>
  );
}
