import { Behaviour, is, send } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { holeChart } from '@/machines/games/runner/hole';
import { isWall, type Cell, type Terrain } from '../world/grid';
import { CELL, holeTicks, RUNNER_SPEED } from '../tuning';
import { boxOf, cellOf, glide, holeAt, placeIn } from '../world/walker';
import type { Hole, RunnerWorld, Walker } from '../world';

/** Pushes back anyone who is only partly in a closing hole, and returns those who are in it. */
function closeOn(fixture: Hole, world: RunnerWorld): Walker[] {
  const inside: Walker[] = [];
  const walkers: Walker[] = [world.player, ...world.enemies];
  for (const body of walkers) {
    if (!overlaps(body, fixture) || is(body, 'buried')) continue;
    const cell = cellOf(body);
    const isMostlyIn = cell.column === fixture.column && cell.row === fixture.row;
    if (isMostlyIn || is(body, 'lifted')) inside.push(body);
    else placeIn(body, cell);
  }
  return inside;
}

/** The first free cell above a hole. There is one, because digging began there. */
function floorAbove({ column, row }: Cell, { grid }: RunnerWorld): Cell {
  let above = row - 1;
  while (above > 0 && isWall(grid.at(column, above))) above--;
  return { column, row: above };
}

export const hole = new Behaviour<typeof holeChart, Hole, RunnerWorld>(holeChart, {
  shut(fixture, world) {
    for (const body of closeOn(fixture, world)) {
      const spared = body === world.player && world.setup.invincible;
      if (world.grid.level.variant === 'classic' && !spared) send(body, 'crushed', world);
      else {
        placeIn(body, floorAbove(fixture, world));
        send(body, 'raised', world);
        send(body, 'freed', world);
      }
    }
  },
});

/** Digs diagonally below a cell if it can: that takes a brick with no wall or ladder on top. */
export function dig(world: RunnerWorld, terrain: Terrain, from: Cell, side: number): boolean {
  const cell = { column: from.column + side, row: from.row + 1 };
  const onTop = terrain.at(cell.column, from.row);
  const isBrick = world.grid.at(cell.column, cell.row) === 'brick';
  if (!isBrick || holeAt(world, cell.column, cell.row)) return false;
  if (onTop !== 'air' && onTop !== 'pole') return false;
  const lifeTicks = holeTicks(world.grid.level);
  world.holes.push(hole.create({ ...cell, ...boxOf(cell) }, world.tick, { lifeTicks }));
  return true;
}

/** Under house rules a filling hole pushes whoever is in it up, to arrive as it shuts. */
function lift(fixture: Hole, world: RunnerWorld): void {
  if (isWall(world.grid.at(fixture.column, fixture.row - 1))) return;
  for (const body of closeOn(fixture, world)) {
    send(body, 'raised', world);
    body.x = fixture.x;
    // It stops one unit short, so that the body is still in the hole and is freed when it shuts.
    glide(body, 'y', fixture.y - CELL + 1, RUNNER_SPEED);
  }
}

export function ageHoles(world: RunnerWorld): void {
  for (const fixture of world.holes) {
    hole.wake(fixture, world);
    if (world.grid.level.variant === 'house' && hole.is(fixture, 'filling')) lift(fixture, world);
  }
}
