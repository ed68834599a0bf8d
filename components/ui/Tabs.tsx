'use client';

import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import styles from './Tabs.module.css';
import { useEntrance } from './use-entrance';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  readonly label: string;
  readonly tabs: readonly {
    readonly name: string;
    readonly count?: number;
    readonly content: ReactNode;
  }[];
}

export function Tabs({ label, tabs }: Props): ReactElement {
  const id = useId();
  const [open, setOpen] = useState(0);

  const panel = useEntrance<HTMLDivElement>('translateY(8px)', { cue: String(open) });

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = STEPS[key];
    if (!step) return;
    const next = (open + step + tabs.length) % tabs.length;
    setOpen(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={onKeyDown}>
        {tabs.map(({ name, count = 0 }, place) => (
          <button
            key={name}
            id={id + place}
            type="button"
            role="tab"
            aria-selected={place === open}
            aria-controls={id}
            onClick={() => setOpen(place)}
          >
            {name} {count > 0 && <b>{count.toLocaleString('en')}</b>}
          </button>
        ))}
      </div>
      <div ref={panel} id={id} role="tabpanel" aria-labelledby={id + open}>
        {tabs[open]?.content}
      </div>
    </>
  );
}
