import type { ReactElement } from 'react';
import { usePrompts } from '@/lib/browser/input/prompts';
import type { About } from '@/lib/engine/game';
import styles from './Controls.module.css';

interface Props {
  readonly game: About;
  /** Whether restarting costs a life instead. */
  readonly long?: boolean;
  /** A live race has no pause, rewind or X-ray. */
  readonly inRace?: boolean;
  /** Buttons to leave out. */
  readonly without?: readonly string[];
}

/** A game's controls, as the device in use has them. */
export function Controls({ game, long, inRace, without = [] }: Props): ReactElement {
  const { controls, namesOf, pause, restart, rewind, xRay } = usePrompts(game);
  // The four ways of steering one thing share a row.
  const rows = new Map<string, readonly string[]>();
  for (const control of controls) {
    const { button = '', label, steer } = control;
    if (without.includes(button)) continue;
    const names = namesOf(control);
    if (steer)
      rows.set(steer.what, [...new Set([...(rows.get(steer.what) ?? []), ...names.slice(0, 1)])]);
    else rows.set(label, names);
  }
  rows.set(inRace ? 'Race menu' : 'Pause', pause).set(long ? 'Give up try' : 'Restart', restart);
  if (rewind && game.rewind && !inRace) rows.set(game.rewind.label, rewind);
  if (xRay && !inRace) rows.set('X-ray', xRay);

  return (
    <dl className={styles.controls}>
      {[...rows].map(([label, names]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {names.map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
