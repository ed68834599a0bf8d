import { Suspense, useState, type ReactNode } from 'react';
import { optional } from '@/components/ui/optional';
import type { Marker } from '@/components/stage/XRaySlot';
import { CABINET_KEYS } from '@/lib/browser/input/bindings';
import { isForTheGame } from '@/lib/browser/input/keys';
import type { RunStore } from '@/lib/play/run-store';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import type { Game } from '@/lib/engine/game';

const XRayPanel = optional(() => import('./XRayPanel'));

export interface Watched {
  readonly game: Game;
  readonly store: RunStore;
}

/** How the X-ray stops and steps the run that it is beside. */
export interface Stepper {
  readonly isFrozen: boolean;
  readonly canStep: boolean;
  /** What stepping costs the player, if anything. */
  readonly warning?: string;
  toggle(): void;
  step(): void;
}

export interface XRaySwitch {
  /** Null while it is closed, when none of its code has even been fetched. */
  readonly panel: ReactNode;
  /** For `XRayContext`. */
  readonly marker: Marker | null;
  toggle(): void;
}

export function useXRay(run: Watched, stepper: Stepper, onClose?: () => void): XRaySwitch {
  const [isOpen, setOpen] = useState(false);
  const [drawing, setDrawing] = useState<{ marker: Marker } | null>(null);
  function toggle(): void {
    if (isOpen) onClose?.();
    setOpen(!isOpen);
  }
  useWindowEvent('keydown', (event) => {
    const isOurs = CABINET_KEYS.xRay.some((key) => key === event.code);
    if (isOurs && !event.repeat && isForTheGame(event)) toggle();
  });
  const panel = isOpen ? (
    <Suspense>
      <XRayPanel {...{ run, stepper }} onDrawing={setDrawing} onClose={toggle} />
    </Suspense>
  ) : null;
  return { panel, marker: drawing?.marker ?? null, toggle };
}
