import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { play } from '@/lib/engine/run';
import { playable } from '@/lib/games/giselda/playable';
import { canSpawn } from '@/lib/games/giselda/world/dungeon-map';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import type { Dungeon } from '@/lib/games/giselda/level/dungeon';
import { nearestClear } from '@/lib/games/giselda/world/ground';
import { isQuest } from '@/lib/games/giselda/world/realm';
import { fixturesOf, initialGround, type Room } from '@/lib/games/giselda/world/room';
import { enter } from '@/lib/games/giselda/rules/areas';
import { boxAround, CELL } from '@/lib/games/giselda/level/space';
import { HERO } from '@/lib/games/giselda/tuning';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { INK } from './art/print';
import { terrainOf } from './art/terrain';
import { describeSprites } from './sprites';
import { AREA, footOf } from './layout';

const HEIGHT = AREA.width / (8 / 5);
/** Long enough for the monsters to have appeared. */
const SETTLING = [{ input: IDLE, ticks: 40 }];
const CHALLENGER = { column: 40, row: 32 };

/** A quest shows Giselda in her cage, with the hero before it. */
function posedQuest(course: Course<Dungeon>): GiseldaWorld {
  const world = playable.start(course, { seed: 0, invincible: true });
  const [room] = world.realm.cages;
  const [cage] = room ? fixturesOf(room, 'captive') : [];
  if (room && cage) {
    const before = { ...world.entrance, x: cage.box.x + 3 * CELL, y: cage.box.y + 11 * CELL };
    const box = nearestClear(initialGround(room).walker, before);
    if (box) enter(world, { room, box });
  }
  return play(playable, world, SETTLING);
}

/** A dungeon shows the area that it starts in, and a campaign its last boss. */
function posed(course: Course<Dungeon>): GiseldaWorld {
  if (isQuest(course)) return posedQuest(course);
  const last = course.levels.at(-1) ?? course.levels[0];
  const world = playable.start({ ...course, levels: [last] }, { seed: 0, invincible: true });
  const isLair = ({ spawners }: Room): boolean =>
    spawners.some((spawner) => canSpawn(spawner, isBoss));
  const room = course.campaign && world.dungeonMap.reachable.find(isLair);
  if (room) enter(world, { room, box: boxAround(CHALLENGER, HERO.size) });
  return play(playable, world, SETTLING);
}

export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<Dungeon>;
}): ReactElement {
  const world = posed(course);
  const top = clamp(footOf(world.hero).y - HEIGHT * 0.85, 0, AREA.height - HEIGHT);
  return (
    <svg
      viewBox={`0 ${top} ${AREA.width} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <rect {...AREA} fill={INK.black} />
      <PixelImage art={terrainOf(world.room.area)} />
      <StillSprites sprites={describeSprites(world, 0).filter(({ entity }) => entity !== 'dark')} />
    </svg>
  );
});
