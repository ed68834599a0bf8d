import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import { fromCallback } from 'xstate';
import { Button } from '@/components/ui/Button';
import { realWindowChart } from '@/machines/screens/real-window';
import { realWindow, watchRealWindow } from './real-window';
import styles from '../windows.module.css';

const LOOK_EVERY_MS = 50;

const chart = realWindowChart.provide({
  actions: {
    follow: () => realWindow.setState({ on: true }),
    ignore: () => realWindow.setState({ on: false }),
  },
  actors: {
    watchForMove: fromCallback(({ sendBack }) => {
      const moved = watchRealWindow();
      const timer = setInterval(() => {
        const { x, y } = moved();
        if (x !== 0 || y !== 0) sendBack({ type: 'sawMove' });
      }, LOOK_EVERY_MS);
      return () => clearInterval(timer);
    }),
  },
});

const SAYINGS = {
  testing:
    'Drag this browser window a little by its title bar. If it is maximised, pop it out first.',
  unseen:
    'No movement was seen. Wayland, phones and privacy modes do not tell a page where its window is.',
  on: 'Moving this browser window now moves the world.',
};

/** The switch for playing with the browser's own window. */
export function Options(): ReactElement {
  const [state, send] = useMachine(chart, { input: { wasOn: realWindow.getState().on } });
  const saying = (['testing', 'unseen', 'on'] as const).find((name) => state.matches(name));
  const engaged = state.can({ type: 'dismissed' });
  return (
    <div className={styles.options}>
      <Button onClick={() => send({ type: engaged ? 'dismissed' : 'asked' })}>
        {engaged ? 'Drawn window' : 'Real window'}
      </Button>
      {saying && <p role="status">{SAYINGS[saying]}</p>}
      {saying && (
        <Button onClick={() => open(location.href, '_blank', 'popup,width=1060,height=600')}>
          Pop out
        </Button>
      )}
    </div>
  );
}
