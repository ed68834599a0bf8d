import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { toSurface, type Point } from '@/lib/editor/camera';
import type { Editor } from '@/lib/editor/editor';
import type { Trail } from '@/lib/editor/trail';
import type { LevelSpace } from './level-space';
import styles from './markings.module.css';

/** In the document's units. A longer step is a return to a checkpoint, or a pipe, and is not drawn. */
const LONGEST_STEP = 64;

function pathThrough(points: readonly (Point | undefined)[]): string {
  const steps = points.map((point, place) => {
    if (!point) return '';
    const from = points[place - 1];
    const isJoined = from && Math.hypot(point.x - from.x, point.y - from.y) <= LONGEST_STEP;
    return `${isJoined ? 'L' : 'M'}${Math.round(point.x)} ${Math.round(point.y)}`;
  });
  return steps.join('');
}

interface Props<Doc, Selection> {
  readonly editor: Editor<Doc, Selection>;
  readonly space: LevelSpace<Doc>;
  readonly trail: Trail;
}

/** The path of the last test, over the level, with a cross wherever it went wrong. */
export function TrailLine<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { editor, space, trail } = props;
  const view = useStore(space.camera.store);
  const { mark } = useStore(editor.document.store);
  const [path, crosses] = useMemo(
    () => [
      pathThrough(trail.spots.map((spot) => space.locate(spot))),
      trail.setbacks.flatMap((spot) => space.locate(spot) ?? []),
    ],
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `locate` reads the mark.
    [space, trail, mark],
  );
  const crossed = crosses
    .map((point) => toSurface(view, point))
    .map(({ x, y }) => `M${x - 6} ${y - 6}l12 12m0-12l-12 12`)
    .join('');
  const transform = `matrix(${view.scale} 0 0 ${view.scale} ${view.x} ${view.y})`;
  return (
    <svg className={styles.trail} role="img" aria-label="The path of your last test">
      <path className={styles.casing} d={path} transform={transform} />
      <path className={styles.line} d={path} transform={transform} data-trail />
      <path className={styles.casing} d={crossed} />
      <path className={styles.cross} d={crossed} />
    </svg>
  );
}
