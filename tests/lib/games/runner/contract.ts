import { isWall } from '@/lib/games/runner/world/grid';
import { CELL } from '@/lib/games/runner/tuning';
import { classicText, levelText, stateOf } from './vault';

/** A body that a hole has closed on is in the wall by the rules, until it is put elsewhere. */
const CRUSHED = ['buried', 'dying', 'out'];

/** Under the classic rules a body may cut a corner, so only the cell that it is in must be open. */
function cellsUnder(body, { classic, player }) {
  const span = (position) => [Math.floor(position / CELL), Math.ceil(position / CELL)];
  if (classic) return [body === player ? classic.runner : body];
  return span(body.x).flatMap((column) => span(body.y).map((row) => ({ column, row })));
}

export function bodiesInWalls(world) {
  const { holes } = world.classic ?? world;
  const isSolid = ({ column, row }) =>
    isWall(world.grid.at(column, row)) &&
    !holes.some((hole) => hole.column === column && hole.row === row);
  return [world.player, ...(world.classic?.guards ?? world.enemies)]
    .filter((body) => !CRUSHED.includes(stateOf(body)) && cellsUnder(body, world).some(isSolid))
    .map(
      (body) => `${body.kind ?? 'a body'} ${stateOf(body)} at ${body.x / CELL}, ${body.y / CELL}`,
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
  ...[
    {
      text: classicText(`&${'.'.repeat(21)}0. ${LONG} $${'@'.repeat(23)}`),
      inputs: 'dig-right*3000',
      invincible: true,
    },
    {
      text: classicText('&..$0 @@.@@ @@.@@ @@@@@'),
      inputs: 'right*24 idle*1200',
      invincible: true,
    },
    { text: classicText('&@...$0 #######'), inputs: 'idle*400' },
    { text: classicText('&.0@$ @#@@@'), inputs: 'dig-right*6 idle*30' },
    { text: classicText('@0@$ &.@@ @#@@ @@@@'), inputs: 'dig-right*6 idle*60', invincible: true },
    { text: classicText('&...0@$ @#@@@@@'), inputs: 'idle*8 dig-right*6 idle*60' },
  ].flatMap((scenario) => [1, 2].map((rules) => ({ ...scenario, rules }))),
];
