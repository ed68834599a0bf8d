import { memo, useState, type ReactElement } from 'react';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { useFrame } from '@/components/stage/stage-context';
import type { Room } from '@/lib/games/giselda/world/room';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { INK } from '../art/print';
import { coatsOf, paintAhead } from '../art/terrain';
import { AREA } from '../layout';
import { useScroll } from './use-scroll';

/**
 * One room. While it is out of sight it is painted a row each frame, then mounted a coat each
 * frame.
 */
const Sheet = memo(function Sheet({
  room,
  inSight,
}: {
  room: Room;
  inSight: boolean;
}): ReactElement {
  const [mounted, setMounted] = useState(0);
  if (inSight && mounted !== Infinity) setMounted(Infinity);
  useFrame(() => {
    if (!paintAhead(room.area) && mounted < coatsOf(room.area).length) setMounted(mounted + 1);
  });
  const coats = mounted > 0 ? coatsOf(room.area).slice(0, mounted) : [];
  return (
    <Layer size={AREA} scroll={useScroll(room)} background={INK.black}>
      {coats.map((coat, index) => (
        <PixelImage key={index} art={coat} />
      ))}
    </Layer>
  );
});

/**
 * The hero's room and those round it. To draw a room takes several frames' time, so each is made
 * ready before he reaches it. `last` is the one that is sliding away.
 */
export function Terrain({ room, last }: { room: Room; last: Room | undefined }): ReactElement {
  const dungeonMap = useWorld((world: GiseldaWorld) => world.dungeonMap);
  const centre = last ?? room;
  const around = centre.exits.flatMap((exit) => dungeonMap.next(centre, exit) ?? []);
  // In a fixed order, since a layer that changes its place in the page is laid out afresh.
  const rooms = [centre, ...around].sort((a, b) => a.id - b.id);
  return (
    <>
      {rooms.map((each) => (
        <Sheet key={each.id} room={each} inSight={each === room || each === last} />
      ))}
    </>
  );
}
