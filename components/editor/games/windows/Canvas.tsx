import { memo, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Sheet, Surface } from '@/components/editor/shell/Surface';
import type { Bounds } from '@/lib/editor/camera';
import { selected } from '@/lib/editor/games/windows/document';
import { meets } from '@/lib/editor/games/windows/picking';
import type { Handle } from '@/lib/editor/games/windows/transform';
import type { Tool } from '@/machines/editor/whiteboard';
import { paletteOf } from '@/components/games/windows/art/textures';
import { CROWD, Ground, outline, Pieces } from './Drawing';
import styles from './editor.module.css';
import { Overlay } from './Overlay';
import type { Whiteboard } from './whiteboard';

function resizeCursor({ x, y }: Handle): string {
  if (x === 0) return 'ns-resize';
  if (y === 0) return 'ew-resize';
  return x === y ? 'nwse-resize' : 'nesw-resize';
}

const LevelSheet = memo(function LevelSheet({
  whiteboard,
}: {
  whiteboard: Whiteboard;
}): ReactElement {
  const { shown, mark } = useStore(whiteboard.document.store);
  const { camera } = whiteboard;
  const { elements, images } = shown.doc;
  // In a crowded level the selection has a sheet of its own, so that a drag paints nothing else again.
  const lifted = new Set(elements.length > CROWD ? shown.selection : []);
  const rest = elements.filter((_, index) => !lifted.has(index));
  const members = (area: Bounds): ReactNode =>
    shown.selection.length > 1 && (
      <path
        className={styles.member}
        d={outline(selected(shown).filter((each) => meets(each, area)))}
      />
    );
  return (
    <>
      <Sheet camera={camera}>
        {(area, scale) => (
          <>
            <Ground level={mark.doc} {...{ area, scale }} />
            <Pieces elements={rest} {...{ images, area }} />
            {lifted.size === 0 && members(area)}
          </>
        )}
      </Sheet>
      {lifted.size > 0 && (
        <Sheet camera={camera}>
          {(area) => (
            <>
              <Pieces elements={selected(shown)} {...{ images, area }} />
              {members(area)}
            </>
          )}
        </Sheet>
      )}
    </>
  );
});

interface Props {
  readonly whiteboard: Whiteboard;
  readonly tool: Tool;
  readonly busy: boolean;
}

export function Canvas({ whiteboard, tool, busy }: Props): ReactElement {
  const { camera, document, toolState } = whiteboard;
  const style = useStore(document.store, ({ shown }) => shown.doc.style);
  const cursor = useStore(toolState, ({ hover }) => {
    if (tool === 'pan') return busy ? 'grabbing' : 'grab';
    if (tool === 'spawn') return 'crosshair';
    if (hover?.handle) return resizeCursor(hover.handle);
    return hover?.element === undefined ? 'default' : 'move';
  });

  const measured = useStore(camera.store, ({ width }) => width > 0);
  const id = useStore(document.store, (state) => state.id);
  useLayoutEffect(() => {
    if (measured) whiteboard.fit();
  }, [whiteboard, measured, id]);

  return (
    <Surface
      label="Whiteboard"
      camera={camera}
      handler={whiteboard}
      style={{ ...paletteOf(style), background: style.background, cursor }}
    >
      <LevelSheet whiteboard={whiteboard} />
      <Overlay {...{ whiteboard, tool, busy }} />
    </Surface>
  );
}
