import { memo, useLayoutEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { PixelImage } from '@/components/stage/PixelImage';
import { toSurface, type Bounds } from '@/lib/editor/camera';
import { paints, type Tool } from '@/lib/editor/grid/controller';
import {
  contains,
  regionAt,
  sizeOf,
  symbolAt,
  type Region,
  type Size,
} from '@/lib/editor/grid/grid';
import { currentArea, type GridArea } from '@/lib/editor/grid/pack';
import { capitalised } from '../shell/fields';
import { Sheet, Surface } from '../shell/Surface';
import styles from './grid.module.css';
import type { GridContext, Tile } from './look';
import { Patches } from './Patches';

/** Cells narrower than this on screen are not ruled. */
const LEAST_RULED_PIXELS = 7;
/** A level opens no smaller than this a cell, even if only its start is then in view. */
const LEAST_OPENING_PIXELS = { narrow: 9, wide: 18 };
const LARGEST_FIT = 4;

function pixelsOf<S>({ look: { cell } }: GridContext<S>, { grid }: GridArea<S>): Size {
  const { width, height } = sizeOf(grid);
  return { width: width * cell.width, height: height * cell.height };
}

export function fitArea<S>(context: GridContext<S>): void {
  const area = currentArea(context.editor.document.shown);
  const size = pixelsOf(context, area);
  const whole = { left: 0, top: 0, right: size.width, bottom: size.height };
  context.controller.camera.fit(context.look.frame?.(area) ?? whole, LARGEST_FIT);
}

/** Shows an area whole, unless it is so long that nothing could be made out: then its left end. */
function openArea<S>(context: GridContext<S>): void {
  const { camera } = context.controller;
  fitArea(context);
  const { width, height } = pixelsOf(context, currentArea(context.editor.document.shown));
  const { view } = camera;
  if (width < 2 * height || view.scale * context.look.cell.width >= LEAST_OPENING_PIXELS.narrow)
    return;
  const scale = Math.min(
    LEAST_OPENING_PIXELS.wide / context.look.cell.width,
    (0.8 * view.height) / height,
  );
  if (scale > view.scale) camera.lookAt({ x: (0.46 * view.width) / scale, y: height / 2 }, scale);
}

function Ruling({
  size,
  cell,
  visible,
}: {
  size: Size;
  cell: Size;
  visible: Bounds;
}): ReactElement {
  const lines = (from: number, to: number, length: number, step: number): number[] => {
    const first = Math.max(1, Math.ceil(from / step));
    return Array.from(
      { length: Math.min(to, length) / step - first },
      (_, line) => (first + line) * step,
    );
  };
  const d = [
    ...lines(visible.left, visible.right, size.width, cell.width).map(
      (x) => `M${x} 0v${size.height}`,
    ),
    ...lines(visible.top, visible.bottom, size.height, cell.height).map(
      (y) => `M0 ${y}h${size.width}`,
    ),
  ];
  return <path className={styles.ruling} d={d.join('')} />;
}

interface Props<S> {
  readonly context: GridContext<S>;
  readonly tiles: readonly Tile[];
}

function Drawing<S>({ context, tiles }: Props<S>): ReactElement {
  const { editor, controller, look } = context;
  const area = useStore(editor.document.store, ({ shown }) => currentArea(shown));
  const size = pixelsOf(context, area);
  return (
    <Sheet camera={controller.camera}>
      {(visible, scale) => (
        <g shapeRendering="crispEdges">
          <look.Backdrop {...size} area={area} />
          <Patches {...{ area, look, tiles, visible }} />
          {scale * look.cell.width >= LEAST_RULED_PIXELS && (
            <Ruling {...{ size, visible }} cell={look.cell} />
          )}
          <rect className={styles.edge} data-board {...size} />
        </g>
      )}
    </Sheet>
  );
}

const BoardSheet = memo(Drawing) as typeof Drawing;

/** The cursor, the tile that it would lay and the selection. Each is a layer that only slides. */
function Overlay<S>({ context: { editor, controller, look }, tiles }: Props<S>): ReactElement {
  const view = useStore(controller.camera.store);
  const { cursor, tool, symbol } = useStore(controller.toolState);
  const { shown } = useStore(editor.document.store);
  const { region } = shown.selection;
  const under = cursor ? symbolAt(currentArea(shown).grid, cursor) : undefined;
  const figure =
    paints(tool) && under !== symbol && tiles.find((tile) => tile.symbol === symbol)?.figure;
  const nameOf = (wanted?: string): string =>
    tiles.find((tile) => tile.symbol === wanted)?.name ?? 'Empty';
  const boxOf = ({ x, y, width, height }: Region): Size & { transform: string } => {
    const at = toSurface(view, { x: x * look.cell.width, y: y * look.cell.height });
    const [across, down] = [look.cell.width * view.scale, look.cell.height * view.scale];
    return {
      transform: `translate(${at.x}px, ${at.y}px)`,
      width: width * across,
      height: height * down,
    };
  };
  const inHand = capitalised(tool) + (paints(tool) ? ` · ${nameOf(symbol)}` : '');
  const isOver = cursor && under !== undefined && tool !== 'pan';
  return (
    <div>
      {region && <div className={styles.selection} style={boxOf(region)} />}
      {isOver && (
        <div className={styles.cursor} style={boxOf(regionAt(cursor))}>
          {figure && (
            <svg viewBox={`0 0 ${look.cell.width} ${look.cell.height}`} aria-hidden>
              <PixelImage {...figure} />
            </svg>
          )}
        </div>
      )}
      <output className={styles.readout} aria-label="Cursor" aria-live="polite">
        {isOver ? `${cursor.x}, ${cursor.y} · ${nameOf(under)}` : inHand}
        {isOver && region && ` · ${region.width} × ${region.height} selected`}
      </output>
    </div>
  );
}

const CURSORS: Partial<Record<Tool, string>> = { pan: 'grab', picker: 'copy', select: 'cell' };

export function Canvas<S>({ context, tiles }: Props<S>): ReactElement {
  const { editor, controller } = context;
  const cursor = useStore(controller.toolState, ({ tool, cursor: cell }) => {
    const { region } = editor.document.shown.selection;
    return tool === 'select' && region && cell && contains(region, cell)
      ? 'move'
      : (CURSORS[tool] ?? 'crosshair');
  });
  const measured = useStore(controller.camera.store, ({ width }) => width > 0);
  // The view stays where it is from one area of a map to the next.
  const page = useStore(
    editor.document.store,
    ({ id, shown: { selection } }) =>
      `${id} ${selection.level} ${context.game.map ? 0 : selection.area}`,
  );
  useLayoutEffect(() => {
    if (measured) openArea(context);
  }, [context, measured, page]);

  return (
    <Surface
      label="Grid"
      camera={controller.camera}
      handler={controller}
      style={{ background: 'var(--night)', cursor }}
    >
      <BoardSheet {...{ context, tiles }} />
      <Overlay {...{ context, tiles }} />
    </Surface>
  );
}
