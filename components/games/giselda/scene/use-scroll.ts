import { useStage, type Frame } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import type { Room } from '@/lib/games/giselda/world/room';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { AREA, cornerOf } from '../layout';

type Scroll = (camera: Point, frame: Frame<GiseldaWorld>) => Point;

/** Scrolls a layer that reaches `margin` beyond a room, which by default is the hero's. */
export function useScroll(room?: Room, margin = 0): Scroll {
  const stage = useStage();
  return (_, frame) => {
    const { x, y } = cornerOf(frame, stage);
    const here = frame.world.room.area;
    const { east, north } = room?.area ?? here;
    return {
      x: x + margin - (east - here.east) * AREA.width,
      y: y + margin + (north - here.north) * AREA.height,
    };
  };
}
