import { isWall } from '@/lib/games/runner/world/grid';
import { CELL } from '@/lib/games/runner/tuning';
import { classicText, levelText, stateOf } from './vault';

/** A body that a hole has closed on is in the wall by the rules, until it is put elsewhere. */
const CRUSHED = ['buried', 'dying', 'out'];

export function bodiesInWalls({ player, enemies, grid, holes }) {
  const span = (position) => [Math.floor(position / CELL), Math.ceil(position / CELL)];
  const isSolid = (column, row) =>
    isWall(grid.at(column, row)) &&
    !holes.some((hole) => hole.column === column && hole.row === row);
  return [player, ...enemies]
    .filter((body) => !CRUSHED.includes(stateOf(body)))
    .filter(({ x, y }) => span(x).some((column) => span(y).some((row) => isSolid(column, row))))
    .map(
      (body) => `${body.kind ?? 'runner'} ${stateOf(body)} at ${body.x / CELL}, ${body.y / CELL}`,
    );
}

const LONG = '#'.repeat(24);

export const playerOf = (world) => world.player;

export const SCENARIOS = [
  ...['patroller', 'wanderer', 'hunter'].map((enemies) => ({
    text: levelText('@%#* ####', { enemies }),
    inputs: 'dig-right idle*300',
    invincible: true,
  })),
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => ({
    text: levelText('@+........#* ############', { gifts: 'enemy', number }),
    inputs: 'right*12 idle*100',
  })),
  {
    text: levelText('@+++#* ######', { gifts: 'life time points', seconds: 1 }),
    inputs: 'right*36 idle*2000',
  },
  { text: levelText('@..#* #####'), inputs: 'dig-right idle*12 right*20 idle*200' },
  { text: levelText('.@.#* #####'), inputs: 'dig-left dig-right dig-left idle*30' },
  { text: levelText('@#* ###'), inputs: 'dig-right' },
  { text: levelText('@*#..% ######', { enemies: 'hunter' }), inputs: 'idle*60' },
  {
    text: classicText(`&${'.'.repeat(21)}0. ${LONG} $${'@'.repeat(23)}`),
    inputs: 'dig-right*3000',
    invincible: true,
  },
  { text: classicText('&..$0 @@.@@ @@.@@ @@@@@'), inputs: 'right*24 idle*1200', invincible: true },
  { text: classicText('&@...$0 #######'), inputs: 'idle*400' },
];
