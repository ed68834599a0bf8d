import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Attempt } from '@/lib/api/community';
import { toSurface, type Point } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import { counted } from '@/lib/engine/display';
import type { Setback } from '@/lib/engine/trail';
import type { LevelSpace } from './level-space';
import styles from './markings.module.css';

/** Setbacks nearer to each other than this on screen share a marker. */
const MARKER_PIXELS = 30;

export interface Moment {
  readonly attempt: Attempt;
  readonly setback: Setback;
}

interface Marker extends Point {
  readonly moments: Moment[];
}

function markersOf<Doc>(
  sample: readonly Attempt[],
  space: LevelSpace<Doc>,
  scale: number,
): Marker[] {
  const markers: Marker[] = [];
  for (const attempt of sample) {
    for (const setback of attempt.setbacks) {
      const at = space.locate(setback);
      if (!at) continue;
      const near = markers.find(
        ({ x, y }) => Math.hypot(x - at.x, y - at.y) * scale < MARKER_PIXELS,
      );
      if (near) near.moments.push({ attempt, setback });
      else markers.push({ x: at.x, y: at.y, moments: [{ attempt, setback }] });
    }
  }
  return markers;
}

function describe({ moments }: Marker): { kind: Setback['kind']; label: string } {
  const deaths = moments.filter(({ setback }) => setback.kind === 'died').length;
  const stops = moments.length - deaths;
  const parts = [deaths > 0 && counted(deaths, 'death'), stops > 0 && `${stops} gave up`];
  return {
    kind: deaths >= stops ? 'died' : 'gave-up',
    label: `${parts.filter(Boolean).join(', ')}. Watch`,
  };
}

interface Props<Doc, Selection> {
  readonly editor: Editor<Doc, Selection>;
  readonly space: LevelSpace<Doc>;
  readonly sample: readonly Attempt[];
  readonly onWatch: (moment: Moment) => void;
}

/** Where players died (a disc) or gave up (a square). Each click on a marker plays another of its attempts. */
export function DeathMap<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { editor, space, sample, onWatch } = props;
  const view = useStore(space.camera.store);
  useStore(editor.document.store, ({ mark }) => mark);
  const [clicks, setClicks] = useState(0);
  function watch({ moments }: Marker): void {
    const moment = moments[clicks % moments.length];
    setClicks(clicks + 1);
    if (moment) onWatch(moment);
  }
  return (
    <div className={styles.deaths} role="group" aria-label="Deaths">
      {markersOf(sample, space, view.scale).map((marker, place) => {
        const { x, y } = toSurface(view, marker);
        const { kind, label } = describe(marker);
        const size = 22 + 4 * Math.log2(marker.moments.length);
        return (
          <button
            key={place}
            type="button"
            data-kind={kind}
            title={label}
            aria-label={label}
            style={{ left: x, top: y, width: size }}
            onClick={() => watch(marker)}
          >
            {marker.moments.length}
          </button>
        );
      })}
    </div>
  );
}
