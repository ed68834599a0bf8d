import { useEffect, type ReactElement, type ReactNode } from 'react';
import { toggleFullScreen } from '@/lib/browser/full-screen';
import { directionOf } from '@/lib/browser/input/bindings';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import type { Game } from '@/lib/engine/game';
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
  Menu: 'M5 7h14M5 12h14M5 17h14',
} as const;

export function Icon(props: { name: keyof typeof ICONS; label?: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label={props.label ?? props.name}>
      <path d={ICONS[props.name]} />
    </svg>
  );
}

interface ThumbsProps {
  readonly game: Game;
  readonly pad: ButtonPad;
  /** Buttons to leave out. */
  readonly without: readonly string[];
}

/** A game's own controls, one side for each thumb. */
export function Thumbs({ game, pad, without }: ThumbsProps): ReactElement {
  const controls = game.about.controls.filter(({ button = '' }) => !without.includes(button));
  // A key press puts the keyboard's panel in its place, and a thumb that is down is then never lifted.
  useEffect(() => () => pad.releaseAllOf('touch'), [pad]);
  return (
    <>
      <Stick pad={pad} offered={controls.flatMap((each) => directionOf(each) ?? [])} />
      <Actions {...{ game, pad, controls }} />
    </>
  );
}

interface Props {
  readonly heading: ReactNode;
  /** A link out of the game. */
  readonly exit?: ReactNode;
  readonly pauseLabel?: 'Pause' | 'Menu';
  readonly onPause: () => void;
  readonly onRestart: () => void;
  readonly children: ReactNode;
}

/** The controls round the game on a touch screen. Restart is at the top, far from both thumbs. */
export function TouchFrame(props: Props): ReactElement {
  const { heading, exit, pauseLabel = 'Pause', onPause, onRestart, children } = props;
  return (
    <div className={styles.touch} onContextMenu={(event) => event.preventDefault()}>
      <div className={styles.start}>
        {exit}
        <button type="button" onClick={onRestart}>
          <Icon name="Restart" />
        </button>
      </div>
      <h1>{heading}</h1>
      <div className={styles.end}>
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggleFullScreen}>
            <Icon name="Full screen" />
          </button>
        )}
        <button type="button" onClick={onPause}>
          <Icon name={pauseLabel} />
        </button>
      </div>
      {children}
    </div>
  );
}
