import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Playback } from '@/lib/play/playback';
import { DRAG, dragOf } from '@/lib/engine/input';
import styles from './Viewer.module.css';

/** The game's buttons, each lit while the run holds it. */
export function HeldButtons({ playback: { game, store } }: { playback: Playback }): ReactElement {
  const held = useStore(store, ({ world }) => world.held);
  const [dx, dy] = dragOf(held);
  const lamps = game.about.controls.flatMap(({ button, label }) =>
    button ? { label, lit: (held & (1 << game.buttons.indexOf(button))) !== 0 } : [],
  );
  if (game.buttons.includes(DRAG))
    lamps.push({ label: `Drag ${dx}, ${dy}`, lit: dx !== 0 || dy !== 0 });
  return (
    <ul className={styles.lamps} aria-label="Buttons held">
      {lamps.map(({ label, lit }, place) => (
        <li key={place} aria-current={lit}>
          {label}
        </li>
      ))}
    </ul>
  );
}
