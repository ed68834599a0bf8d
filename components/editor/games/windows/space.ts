import type { LevelSpace } from '@/components/editor/shell/level-space';
import { add, type WindowsDoc } from '@/lib/editor/games/windows/document';
import { levelAlone, placeOf } from '@/lib/editor/games/windows/pack';
import type { Whiteboard } from './whiteboard';

export function whiteboardSpace({
  camera,
  document,
  toolState,
}: Whiteboard): LevelSpace<WindowsDoc> {
  return {
    camera,
    cursor: () => toolState.getState().hover?.point,
    startingAt({ x, y }) {
      const { doc } = add(document.mark, [{ kind: 'spawn', x: Math.round(x), y: Math.round(y) }]);
      return { doc: levelAlone(doc) };
    },
    locate: (spot) => (spot.level === placeOf(document.shown.doc) ? spot : undefined),
  };
}
