import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { holeChart } from '@/machines/games/runner/hole';
import { isWall, type Cell, type Lie } from './board';
import { tell } from './enemies';
import { player } from './player';
import { CELL, holeTicks, RUNNER_SPEED } from './tuning';
import { boxOf, cellOf, glide, holeAt, placeIn } from './walker';
import type { Enemy, Fixture, RunnerWorld, Walker } from './world';

type News = 'raised' | 'freed' | 'crushed';

function notify(body: Walker | Enemy, news: News, world: RunnerWorld): void {
  if ('kind' in body) tell(body, news, world);
  else if (news === 'crushed' && world.setup.invincible)
    placeIn(body, world.board.cellsOf('player')[0] ?? cellOf(body));
  else player.send(body, news, world);
}

/** Everyone who is in a hole. Whoever is only on its brink is set back from it. */
function occupants(fixture: Fixture, world: RunnerWorld): Walker[] {
  return [world.player, ...world.enemies].filter((body) => {
    if (!overlaps(body, fixture) || body.mind.mode.state === 'buried') return false;
    const cell = cellOf(body);
    const inside = cell.column === fixture.column && cell.row === fixture.row;
    if (!inside && body.mind.mode.state !== 'lifted') placeIn(body, cell);
    return inside || body.mind.mode.state === 'lifted';
  });
}

/** The first free cell above a hole. */
function floorAbove({ column, row }: Cell, world: RunnerWorld): Cell | null {
  for (let above = row - 1; above >= 0; above--) {
    if (!isWall(world.board.at(column, above))) return { column, row: above };
  }
  return null;
}

export const hole = new Behaviour<typeof holeChart, Fixture, RunnerWorld>(holeChart, {
  shut(fixture, world) {
    const floor = world.board.level.rules === 'house' ? floorAbove(fixture, world) : null;
    for (const body of occupants(fixture, world)) {
      if (floor) placeIn(body, floor);
      for (const news of floor ? (['raised', 'freed'] as const) : (['crushed'] as const))
        notify(body, news, world);
    }
  },
});

/** Digs diagonally below a cell if it can: that takes a brick with no wall or ladder on top. */
export function dig(world: RunnerWorld, lie: Lie, from: Cell, side: number): boolean {
  const cell = { column: from.column + side, row: from.row + 1 };
  const onTop = lie.at(cell.column, from.row);
  const isBrick = world.board.at(cell.column, cell.row) === 'brick';
  if (!isBrick || holeAt(world, cell.column, cell.row)) return false;
  if (onTop !== 'air' && onTop !== 'pole') return false;
  const lifeTicks = holeTicks(world.board.level);
  world.holes.push(hole.create({ ...cell, ...boxOf(cell) }, world.tick, { lifeTicks }));
  return true;
}

/** Under house rules a filling hole pushes whoever is in it up, to arrive as it shuts. */
function lift(fixture: Fixture, world: RunnerWorld): void {
  if (isWall(world.board.at(fixture.column, fixture.row - 1))) return;
  for (const body of occupants(fixture, world)) {
    notify(body, 'raised', world);
    body.x = fixture.x;
    glide(body, 'y', fixture.y - CELL + 1, RUNNER_SPEED);
  }
}

export function ageHoles(world: RunnerWorld): void {
  for (const fixture of world.holes) {
    hole.wake(fixture, world);
    if (world.board.level.rules === 'house' && hole.is(fixture, 'filling')) lift(fixture, world);
  }
  if (world.holes.some(({ mind }) => mind.mode.done)) {
    world.holes = world.holes.filter(({ mind }) => !mind.mode.done);
  }
}
