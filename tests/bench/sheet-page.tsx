/** The page that `sheet.ts` photographs. A game whose thumbnail shows only a part is drawn whole. */

import { createRoot } from 'react-dom/client';
import { loadGameWithView } from '@/components/games';
import { terrainOf } from '@/components/games/giselda/art/terrain';
import { AREA } from '@/components/games/giselda/layout';
import { describeSprites as giseldaSprites } from '@/components/games/giselda/sprites';
import { backdrop } from '@/components/games/pizza/worlds/backdrops';
import { Tiles } from '@/components/games/pizza/scene/Scenery';
import { describeSprites as pizzaSprites } from '@/components/games/pizza/sprites';
import { useArtOf } from '@/components/games/pizza/worlds/use-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import { readCourse } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { enter } from '@/lib/games/giselda/rules/areas';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';

function WholeMap({ game, course }) {
  const { level } = course.levels[0];
  useArtOf(level);
  const world = play(game, game.start(course, { seed: 0 }), [{ input: IDLE, ticks: 84 }]);
  return (
    <svg
      viewBox={`0 0 ${512 * TILE_PIXELS} ${level.height * TILE_PIXELS}`}
      style={{ background: `linear-gradient(${backdrop(level.background).sky.join()})` }}
    >
      <Tiles map={level} />
      <StillSprites sprites={pizzaSprites(world, world.tick)} />
    </svg>
  );
}

function WholeDungeon({ game, course }) {
  const start = game.start(course, { seed: 0, invincible: true });
  const rooms = start.dungeonMap.reachable;
  const xs = rooms.map(({ area }) => area.east * AREA.width);
  const ys = rooms.map(({ area }) => -area.north * AREA.height);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const size = [Math.max(...xs) - left + AREA.width, Math.max(...ys) - top + AREA.height];
  return (
    <svg viewBox={[left, top, ...size].join(' ')} style={{ aspectRatio: 1.1 }}>
      {rooms.map((room, at) => {
        const world = game.copy(start);
        enter(world, { room, box: start.entrance });
        play(game, world, [{ input: IDLE, ticks: 40 }]);
        const sprites = giseldaSprites(world, 0).filter(
          ({ entity }) => entity !== 'dark' && (entity !== 'player' || room === start.room),
        );
        return (
          <g key={at} transform={`translate(${xs[at]} ${ys[at]})`}>
            <PixelImage art={terrainOf(room.area)} />
            <StillSprites sprites={sprites} />
          </g>
        );
      })}
    </svg>
  );
}

const WHOLE = {
  pizza: { Picture: WholeMap, columns: 1 },
  giselda: { Picture: WholeDungeon, columns: 5 },
};

globalThis.drawSheet = async (id, samples) => {
  const { game, view } = await loadGameWithView(id);
  const { Picture, columns } = WHOLE[id] ?? {
    Picture: ({ course }) => view.thumbnail(course),
    columns: 5,
  };
  document.body.style = 'margin: 8px; background: #000; color: #eee; font: 14px sans-serif';
  createRoot(document.body).render(
    <main style={{ display: 'grid', gap: 8, gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
      {samples.map(({ files, seed, difficulty }) => {
        const course = readCourse(game, files);
        return (
          <div key={seed}>
            {`Seed ${seed}, difficulty ${difficulty}: ${course.name} (${course.marks.join(' ')})`}
            <Picture game={game} course={course} />
          </div>
        );
      })}
    </main>,
  );
};
