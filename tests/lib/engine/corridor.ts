import { readCourse } from '@/lib/engine/course';
import { defineButtons, horizontal, IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { newWorld } from '@/lib/engine/world';

const { names, bits } = defineButtons('hop');
export const HOP = bits.hop;

/**
 * The smallest game that the engine can run. Each line of a file is a level: walk a cell a tick to
 * its end. `x` loses unless hop is held, and `#` is a wall.
 */
export const corridor = {
  about: { id: 'corridor', title: 'Corridor', hasGhosts: true },
  rulesChanges: [],
  buttons: names,
  format: {
    read: ({ name, text }) => ({
      levels: text.split('\n').map((cells) => ({ name, about: '', marks: null, cells })),
      errors: text.includes('?') ? [{ line: 1, message: 'Unknown cell' }] : [],
      warnings: [],
    }),
    canonical: ({ cells }) => cells,
  },
  start: ({ levels }, setup) => newWorld(setup, { ...levels[0].level, x: 0, jumps: 0 }),
  step(world) {
    const x = Math.max(0, world.x + horizontal(world.held));
    if (world.cells[x] !== '#') world.x = x;
    if (world.pressed & HOP) world.jumps++;
    const safe = world.held & HOP || world.setup.invincible;
    if (world.cells[world.x] === 'x' && !safe) world.outcome = 'lost';
    if (world.x === world.cells.length) world.outcome = 'won';
  },
  copy: (world) => ({ ...world }),
  status: ({ jumps }) => ({ jumps }),
  population: () => 10,
  guide: () => ({
    moves: () => [IDLE, LEFT, RIGHT, RIGHT | HOP],
    estimate: ({ cells, x }) => cells.length - x,
    key: ({ x }) => String(x),
    place: ({ x }) => String(x),
  }),
};

export const courseOf = (cells) => readCourse(corridor, { 'hall.txt': cells });
