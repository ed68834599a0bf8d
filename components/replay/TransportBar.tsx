import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { toggleFullScreen } from '@/lib/browser/full-screen';
import { formatTime } from '@/lib/engine/display';
import { SPEEDS } from '@/machines/screens/viewer';
import type { Transport } from './use-viewer';
import styles from './Viewer.module.css';

const ICONS = {
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  'Step back': 'M3 3h2v10H3zM13 3v10L6 8z',
  'Step forward': 'M11 3h2v10h-2zM3 3v10l7-5z',
  'Full screen': 'M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z',
} as const;

const SPEED_NAMES: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };

function Key({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }): ReactElement {
  return (
    <button type="button" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

function Timeline({ playback, send }: Transport): ReactElement {
  const tick = useStore(playback.store, ({ world }) => world.tick);
  const { ticks } = playback.result;
  return (
    <div className={styles.timeline}>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={formatTime(tick)}
        max={ticks}
        value={tick}
        onPointerDown={() => send({ type: 'grabbed' })}
        onChange={({ target }) => send({ type: 'sought', tick: target.valueAsNumber })}
      />
      <span>
        <b>{formatTime(tick)}</b> / {formatTime(ticks)}
      </span>
    </div>
  );
}

/** Play, step, seek and speed. */
export function TransportBar(transport: Transport): ReactElement {
  const { state, send } = transport;
  return (
    <div className={styles.transport}>
      <div className={styles.keys}>
        <Key name="Step back" onClick={() => send({ type: 'stepped', ticks: -1 })} />
        <Key
          name={state.matches('playing') ? 'Pause' : 'Play'}
          onClick={() => send({ type: 'toggled' })}
        />
        <Key name="Step forward" onClick={() => send({ type: 'stepped', ticks: 1 })} />
      </div>
      <div className={styles.position}>
        <Timeline {...transport} />
        {document.fullscreenEnabled && <Key name="Full screen" onClick={toggleFullScreen} />}
      </div>
      <div className={styles.speeds} role="group" aria-label="Speed">
        {SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === state.context.speed}
            onClick={() => send({ type: 'speedPicked', speed })}
          >
            {SPEED_NAMES[speed] ?? speed}×
          </button>
        ))}
      </div>
    </div>
  );
}
