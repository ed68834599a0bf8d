import Link from 'next/link';
import { useEffect, type ReactElement } from 'react';
import { ROUTES } from '@/lib/api/routes';
import { toggleFullScreen } from '@/lib/browser/full-screen';
import { directionOf } from '@/lib/browser/input/bindings';
import type { ScreenProps } from '../screen-props';
import { useAssistReason } from '../use-assist-reason';
import { useHint } from '../use-hint';
import { Actions } from './Actions';
import { Stick } from './Stick';
import styles from './Touch.module.css';

const ICONS = {
  'Level select': 'M15 5l-7 7 7 7',
  Restart: 'M5 12a7 7 0 1 0 2-5L5 9m0-5v5h5',
  'Full screen': 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  Hint: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4v.1',
  Back: 'M12 6l-7 6 7 6zm8 0l-7 6 7 6z',
  Pause: 'M8 5v14m8-14v14',
} as const;

function Icon({ name, label = name }: { name: keyof typeof ICONS; label?: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label={label}>
      <path d={ICONS[name]} />
    </svg>
  );
}

/** The controls round the game on a touch screen. Restart is at the top, far from both thumbs. */
export default function TouchPad({
  session,
  view,
  pad,
  send,
  restart,
  onTakeOver,
}: ScreenProps): ReactElement {
  const { game, listing, isDemo, rewindLabel } = session;
  const { unusedButtons } = session;
  const controls = game.about.controls.filter(({ button = '' }) => !unusedButtons.includes(button));
  const hint = useHint({ session, view });
  const assistReason = useAssistReason(session);
  // A key press puts the keyboard's panel in its place, and a thumb that is down is then never lifted.
  useEffect(() => () => pad.releaseAllOf('touch'), [pad]);
  return (
    <div className={styles.touch} onContextMenu={(event) => event.preventDefault()}>
      <div className={styles.start}>
        <Link href={ROUTES.levels(game.about.id)} prefetch={false}>
          <Icon name="Level select" />
        </Link>
        <button type="button" onClick={restart}>
          <Icon name="Restart" />
        </button>
      </div>
      <h1>
        {listing.name}
        {assistReason && <small>{assistReason}</small>}
      </h1>
      <div className={styles.end}>
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggleFullScreen}>
            <Icon name="Full screen" />
          </button>
        )}
        <button type="button" onClick={() => send({ type: 'paused' })}>
          <Icon name="Pause" />
        </button>
      </div>
      {isDemo ? (
        <button type="button" className={styles.takeOver} onClick={onTakeOver}>
          Stop demo
        </button>
      ) : (
        <>
          <Stick pad={pad} offered={controls.flatMap((each) => directionOf(each) ?? [])} />
          <Actions {...{ game, pad, controls }} />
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
    </div>
  );
}
