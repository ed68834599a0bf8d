import { overlaps } from '@/lib/engine/collision';
import { levelText, plain, sticky, STICKY_FLOOR } from './desk';

export const bodiesInWalls = ({ player, layout }) =>
  layout.solids
    .filter((solid) => overlaps(player, solid))
    .map(({ x, y }) => `player in the box at ${x}, ${y}`);

export const playerOf = (world) => world.player;

export const SCENARIOS = [
  { text: levelText([plain(-20, 0, 20, 40)]), inputs: 'right*30 drag(2,0)*3 jump idle*200' },
  {
    text: levelText([STICKY_FLOOR, sticky(30, -300, 60, 0)]),
    inputs: 'right+jump*30 idle*60 drag(6,0)*30',
  },
];
