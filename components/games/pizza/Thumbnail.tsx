import { memo, type ReactElement } from 'react';
import { RepeatedArt } from '@/components/stage/Parallax';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { play } from '@/lib/engine/run';
import { playable } from '@/lib/games/pizza/playable';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import type { Spot } from '@/lib/games/pizza/world/terrain';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { backdrop } from './worlds/backdrops';
import { describeSprites } from './sprites';
import { OwnBackground } from './scene/OwnArt';
import { useArtOf } from './worlds/use-art';
import { isBossKind } from '@/lib/games/pizza/level/features';
import { Tiles } from './scene/Scenery';

/** In tiles. */
const CROP = { width: 20, height: 13 };
const MARGIN = 5;
/** Long enough for a map's first flames to be burning. */
const WARM_UP = { input: IDLE, ticks: 84 };

/** The spot with the most entities round it. */
function busiestSpot(spots: readonly Spot[]): Spot | undefined {
  const weight = ({ kind }: Spot): number => (isBossKind(kind) ? 100 : kind === 'tip' ? 1 : 5);
  const life = ({ column, row }: Spot): number =>
    spots
      .filter((spot) => Math.abs(spot.column - column) < 8 && Math.abs(spot.row - row) < 6)
      .reduce((sum, spot) => sum + weight(spot), 0);
  const scores = spots.map(life);
  return spots[scores.indexOf(Math.max(...scores))];
}

/** The part of a map that a thumbnail shows, with a margin for the props that reach into it. */
function cropped(map: PizzaMap, left: number, top: number): PizzaMap {
  const grid = map.grid
    .slice(top, top + CROP.height + 2 * MARGIN)
    .map((row) => row.slice(left, left + CROP.width + 2 * MARGIN));
  return { ...map, grid, width: grid[0]?.length ?? 0, height: grid.length };
}

/** A view of a level's busiest part. A campaign shows its first level. */
export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<PizzaMap>;
}): ReactElement {
  useArtOf(course.levels[0].level);
  const world = play(playable, playable.start(course, { seed: 0 }), [WARM_UP]);
  const { map, spots } = world.terrain;
  const { column, row } = (course.campaign ? undefined : busiestSpot(spots)) ?? world.restart;
  const corner = (middle: number, side: keyof typeof CROP): number =>
    clamp(middle - (CROP[side] >> 1), 0, Math.max(0, map[side] - CROP[side])) * TILE_PIXELS;
  const [x, y] = [corner(column, 'width'), corner(row - 1, 'height')];
  const [width, height] = [CROP.width * TILE_PIXELS, CROP.height * TILE_PIXELS];
  const [left, top] = [x, y].map((edge) => Math.max(0, edge / TILE_PIXELS - MARGIN)) as [
    number,
    number,
  ];
  const { sky, layers } = backdrop(map.background);
  const sprites = describeSprites(world, world.tick).filter(
    (sprite) =>
      Math.abs(sprite.x - x - width / 2) < width && Math.abs(sprite.y - y - height / 2) < height,
  );

  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      shapeRendering="crispEdges"
      style={{ background: `linear-gradient(${sky.join()})` }}
      aria-hidden
    >
      {layers.map(({ art }, index) => (
        <RepeatedArt key={index} art={art} width={width} y={height - art.height + 24} />
      ))}
      {map.own.background && (
        <OwnBackground href={map.own.background.text} {...{ width, height }} />
      )}
      <g transform={`translate(${-x} ${-y})`}>
        <g transform={`translate(${left * TILE_PIXELS} ${top * TILE_PIXELS})`}>
          <Tiles map={cropped(map, left, top)} />
        </g>
        <StillSprites sprites={sprites} />
      </g>
    </svg>
  );
});
