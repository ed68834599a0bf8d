/** What the planner needs to know of a world, whichever rules it plays by. */

import type { Box } from '@/lib/engine/collision';
import { contentAt } from '../classic/cells';
import { CELL_UNITS } from '../classic/motion';
import { CELL } from '../tuning';
import { isClassic, type ClassicWorld, type RunnerWorld } from '../world';
import type { Cell, Terrain } from '../world/grid';
import { boxOf, terrainFor } from '../world/walker';

export interface Situation {
  /** The runner, in line with a row or a column. */
  readonly body: Box;
  readonly holes: readonly Cell[];
  /** The ground under the runner, with its holes. */
  readonly terrain: Terrain;
  /** Where each piece of stolen gold will come back within reach of, where the rules promise that. */
  readonly stolenFrom: readonly Cell[];
  /** Whether the level is won on the top row, and not on its last gold. */
  readonly mustLeave: boolean;
}

function classicSituation(world: ClassicWorld): Situation {
  const { runner, holes } = world.classic;
  const body = boxOf(runner);
  if (runner.dy === 0) body.x += (runner.dx * CELL) / CELL_UNITS.dx;
  else body.y += Math.round((runner.dy * CELL) / CELL_UNITS.dy);
  const at: Terrain['at'] = (column, row) => {
    const content = contentAt(world, column, row);
    if (content === 'runner') return world.grid.at(column, row) === 'ladder' ? 'ladder' : 'air';
    return content === 'guard' ? 'solid' : content;
  };
  return {
    body,
    holes,
    terrain: { at },
    stolenFrom: [],
    mustLeave: world.grid.level.exit === 'top',
  };
}

export function situationOf(world: RunnerWorld): Situation {
  if (isClassic(world)) return classicSituation(world);
  const { player: body, holes, enemies, grid } = world;
  const stolenFrom = enemies.flatMap(({ goldFrom }) => goldFrom ?? []);
  const mustLeave = grid.level.variant === 'classic' && grid.level.tiles.includes('hiddenLadder');
  return {
    body,
    holes,
    terrain: terrainFor(body, world),
    stolenFrom,
    mustLeave,
  };
}
