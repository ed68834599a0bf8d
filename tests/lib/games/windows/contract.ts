import { overlaps } from '@/lib/engine/collision';
import { levelText, plain, spikes, sticky, STICKY_FLOOR } from './desk';

export const bodiesInWalls = ({ player, crates, terrain }) =>
  [player, ...crates].flatMap((body, place, bodies) =>
    [...terrain, ...bodies.slice(0, place)]
      .filter((solid) => overlaps(body, solid))
      .map(({ x, y }) => `${place === 0 ? 'player' : 'crate'} in the solid at ${x}, ${y}`),
  );

export const playerOf = (world) => world.player;

export const SCENARIOS = [
  { text: levelText([plain(-20, 0, 20, 40)]), inputs: 'right*30 drag(2,0)*3 jump idle*200' },
  {
    text: levelText([STICKY_FLOOR, sticky(30, -300, 60, 0)]),
    inputs: 'right+jump*30 idle*60 drag(6,0)*30',
  },
  { text: levelText([STICKY_FLOOR, spikes(30, -20, 60, 0)]), inputs: 'right*60' },
];
