import type { ReactElement } from 'react';
import { formatMeasure } from '@/lib/engine/display';
import styles from './Cabinet.module.css';
import type { ScreenProps } from './screen-props';

function announcement({ screen, state, session, view, finish }: ScreenProps): string {
  const { name, terms } = session.listing;
  if (screen === 'menu') return `${name}: title screen`;
  if (screen === 'pause') return state.matches({ pause: 'countdown' }) ? 'Resuming' : 'Game paused';
  if (screen === 'play' || !finish)
    return `Playing ${view.interludeText(session.run.store.getState().world)}`;
  const verdict = screen === 'victory' ? 'You won' : 'You lost';
  const figure = formatMeasure(terms.measure, finish.result[terms.measure]);
  return finish.unranked === 'lost' ? verdict : `${verdict}: ${figure}`;
}

/** Tells a screen reader of each change of screen, and of the result. */
export function Announcer(props: ScreenProps): ReactElement {
  return (
    <p className={styles.unseen} aria-live="polite">
      {announcement(props)}
    </p>
  );
}
