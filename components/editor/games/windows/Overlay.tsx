/** What is drawn over the level and keeps its size at any zoom: handles, guides and the brush. */

import { useId, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { toSurface, type View } from '@/lib/editor/camera';
import { selectionBounds } from '@/lib/editor/games/windows/document';
import { isResizable } from '@/lib/editor/games/windows/picking';
import { pieceAt } from '@/lib/editor/games/windows/pieces';
import { filling, handlePoint, type Handle } from '@/lib/editor/games/windows/transform';
import { boundsOf, type Bounds } from '@/lib/games/windows/format/level';
import type { Tool } from '@/machines/editor/whiteboard';
import { Textures } from '@/components/games/windows/art/textures';
import { PieceArt } from './Drawing';
import styles from './editor.module.css';
import type { Whiteboard } from './whiteboard';

const SIDES = [-1, 0, 1] as const;
const HANDLES: Handle[] = SIDES.flatMap((x) => SIDES.flatMap((y) => (x || y ? { x, y } : [])));
/** An edge shorter than this on the surface shows no handle of its own, though it still pulls. */
const SHORT_EDGE = 30;

function rectOf(
  view: View,
  { left, top, right, bottom }: Bounds,
): Record<'x' | 'y' | 'width' | 'height', number> {
  return {
    ...toSurface(view, { x: left, y: top }),
    width: (right - left) * view.scale,
    height: (bottom - top) * view.scale,
  };
}

function Handles({ view, bounds }: { view: View; bounds: Bounds }): ReactElement {
  const rect = rectOf(view, bounds);
  const { width, height } = filling(bounds);
  const size = `${+width.toFixed(1)} × ${+height.toFixed(1)}`;
  const labelWidth = 12 + 6.5 * size.length;
  const shown = HANDLES.filter(
    ({ x, y }) => (x || rect.width > SHORT_EDGE) && (y || rect.height > SHORT_EDGE),
  );
  return (
    <>
      {shown.map((handle, index) => {
        const { x, y } = toSurface(view, handlePoint(bounds, handle));
        return (
          <circle
            key={index}
            className={styles.handle}
            cx={x}
            cy={y}
            r={handle.x && handle.y ? 5 : 4}
          />
        );
      })}
      <g
        className={styles.size}
        transform={`translate(${rect.x + rect.width / 2} ${rect.y + rect.height + 12})`}
      >
        <rect x={-labelWidth / 2} width={labelWidth} height={18} rx={4} />
        <text y={13}>{size}</text>
      </g>
    </>
  );
}

interface Props {
  readonly whiteboard: Whiteboard;
  readonly tool: Tool;
  readonly busy: boolean;
}

export function Overlay({ whiteboard, tool, busy }: Props): ReactElement {
  const textures = useId();
  const view = useStore(whiteboard.camera.store);
  const work = useStore(whiteboard.document.store, ({ shown }) => shown);
  const { hover, guides, brush, piece } = useStore(whiteboard.toolState);
  const frame = useMemo(
    () =>
      work.selection.length > 0 && {
        bounds: selectionBounds(work),
        resizable: isResizable(work),
      },
    [work],
  );
  const aim = busy ? null : hover;
  const hovered = tool === 'edit' && !aim?.handle && work.doc.elements[aim?.element ?? -1];
  const ghost = tool === 'spawn' && aim && pieceAt(piece, aim.point, whiteboard.magnets());
  const guide = toSurface(view, { x: guides?.x ?? 0, y: guides?.y ?? 0 });

  return (
    <svg width={view.width} height={view.height}>
      {ghost && (
        <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`} opacity={0.45}>
          <Textures id={textures} />
          <PieceArt element={ghost} images={work.doc.images} textures={textures} />
        </g>
      )}
      {/* Where Enter would put the piece. */}
      {tool === 'spawn' && !busy && !hover && (
        <path
          className={styles.sight}
          d={`M${view.width / 2} ${view.height / 2}m-8 0h16m-8-8v16`}
        />
      )}
      {hovered && <rect className={styles.hovered} {...rectOf(view, boundsOf([hovered]))} />}
      {guides?.x !== undefined && (
        <path className={styles.guide} d={`M${guide.x} 0V${view.height}`} />
      )}
      {guides?.y !== undefined && (
        <path className={styles.guide} d={`M0 ${guide.y}H${view.width}`} />
      )}
      {frame && <rect className={styles.selection} {...rectOf(view, frame.bounds)} />}
      {frame && frame.resizable && !brush && (tool === 'edit' || (tool === 'spawn' && busy)) && (
        <Handles view={view} bounds={frame.bounds} />
      )}
      {brush && <rect className={styles.brush} {...rectOf(view, brush)} />}
    </svg>
  );
}
