import type { Point } from '@/lib/editor/camera';
import type { Start } from '@/lib/editor/editor';
import { nearestIn, paint, sizeOf } from '@/lib/editor/grid/grid';
import { currentArea, levelOf, packOf, withGrid, type GridPack } from '@/lib/editor/grid/pack';
import { without } from '@/lib/editor/grid/pieces';
import { clamp } from '@/lib/engine/numbers';
import type { Spot } from '@/lib/engine/trail';
import type { LevelSpace } from '../shell/level-space';
import type { GridContext } from './look';

/** A game whose player has no start in the grid has waves in turn, and begins at the one that is shown. */
export function gridSpace<S>(context: GridContext<S>): LevelSpace<GridPack<S>> {
  const { editor, controller, game, look } = context;
  const { width, height } = look.cell;
  const start = game.unique;

  function startingAt({ x, y }: Point): Start<GridPack<S>> {
    const { mark } = editor.document;
    if (!start) {
      const waves = mark.selection.area;
      return { doc: packOf({ ...levelOf(mark), areas: levelOf(mark).areas.slice(waves) }), waves };
    }
    const cleared = without(mark, [start]);
    const { grid } = currentArea(cleared);
    const cell = nearestIn(grid, { x: Math.floor(x / width), y: Math.floor(y / height) });
    return { doc: packOf(levelOf(withGrid(cleared, paint(grid, [cell], start)))) };
  }

  function locate(spot: Spot): Point | undefined {
    const { shown } = editor.document;
    const area = currentArea(shown);
    const here = game.map ? area.place : { x: shown.selection.area, y: 0 };
    const { x, y } = spot.area ?? here;
    if (spot.level !== shown.selection.level || x !== here.x || y !== here.y) return undefined;
    // One who fell out of the level is shown at its edge.
    const size = sizeOf(area.grid);
    const inside = {
      x: clamp(spot.x, 0, size.width) * width,
      y: clamp(spot.y, 0, size.height) * height,
    };
    return look.locate?.(spot, area) ?? inside;
  }

  function cursor(): Point | undefined {
    const cell = controller.toolState.getState().cursor ?? undefined;
    return cell && { x: (cell.x + 0.5) * width, y: (cell.y + 0.5) * height };
  }

  return { camera: controller.camera, cursor, startingAt, locate };
}
