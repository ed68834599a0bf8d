import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useEntrance } from '@/components/ui/use-entrance';
import { takeFocus } from '@/lib/browser/input/framed';
import { isForTheGame } from '@/lib/browser/input/keys';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import styles from './Panel.module.css';

const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

const mainButtonOf = (panel: HTMLElement | null): HTMLElement | null | undefined =>
  panel?.querySelector<HTMLElement>('nav [data-primary]');

/** A screen laid over the game. Arrows move between its buttons, and Enter takes the main one. */
export function Panel({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const panel = useEntrance<HTMLDivElement>('translateY(18px) scale(0.97)');

  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) takeFocus(mainButtonOf(panel.current));
  }, [panel]);

  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || !isForTheGame(event)) return;
    // A key still held from play must not press or pick anything.
    if (event.repeat) return event.code === 'Tab' ? undefined : event.preventDefault();
    const choices = [...(panel.current?.querySelectorAll<HTMLElement>('a, button, input') ?? [])];
    const at = choices.findIndex((choice) => choice === document.activeElement);
    const step = STEPS[event.code];
    if (step) {
      event.preventDefault();
      takeFocus(at < 0 ? mainButtonOf(panel.current) : choices.at((at + step) % choices.length));
    }
    if (event.key === 'Enter' && event.target === document.body)
      mainButtonOf(panel.current)?.click();
  });

  return (
    <div className={styles.veil}>
      <div ref={panel} className={styles.panel} role="dialog" aria-label={label}>
        {children}
      </div>
    </div>
  );
}

/** A panel's buttons. */
export function Choices({ children }: { children: ReactNode }): ReactElement {
  return (
    <nav className={styles.choices} aria-label="Menu">
      {children}
    </nav>
  );
}

/** A line that the screens' chart blinks. It keeps its place while it is dim. */
export function Prompt({ lit, children }: { lit: boolean; children: ReactNode }): ReactElement {
  return (
    <p className={styles.prompt} data-lit={lit}>
      {children}
    </p>
  );
}
