import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'pizza',
  title: 'Pizza Rush',
  tagline: 'The Demon King ordered a large. Get it there hot.',
  accent: '#ffa63d',
  hasGhosts: true,
  deathCues: ['died', 'wipedOut'],
  attractLevel: '02-over-the-rooftops',
  badges: {
    'golden-slice': { name: 'Golden slice', asks: 'Find the hidden golden slice, and deliver.' },
    'all-tips': { name: 'All tips', asks: 'Collect every tip, and deliver.' },
  },
  groups: [
    {
      name: 'The Town',
      from: 1,
      about: 'Run, jump and swing the bag across the rooftops at dusk.',
    },
    { name: 'The Caves', from: 5, about: 'Bats, crumbling floors and a long way up.' },
    { name: 'The Castle', from: 9, about: 'Fire, lava and the customer himself.' },
    {
      name: 'The Harbour',
      from: 13,
      about: 'The second shift begins, with a dash and a wall jump.',
    },
    { name: 'The Summit', from: 17, about: 'Bells to ring in mid-air, thin ice and an avalanche.' },
    {
      name: 'The Factory',
      from: 21,
      about: 'Belts, saws and timed doors, in the rival’s kitchen.',
    },
    {
      name: 'Overtime',
      from: 25,
      about: 'Short and hard. One slip starts the map again, at once.',
    },
  ],
  howToPlay: [
    'Reach the flag at the end of each map. The fastest delivery tops the board.',
    'Hold jump to go higher. Land on enemies to bounce, unless they have spikes.',
    'The bag flips what you cannot stomp, and bats bones and fireballs back.',
    'You have three hearts and three lives. A pit costs a life, and 50 tips earn one.',
    'From the Harbour on, you can dash and jump off walls. Jump out of a dash to go far.',
    'Landing gives the dash back, and so does a bounce or a hit with the bag.',
    'Badges are for a delivery with every tip, and for one with the hidden golden slice.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'jump', label: 'Jump', keys: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] },
    { button: 'attack', label: 'Swing bag', keys: ['KeyX'], pad: ['X', 'B'] },
    { button: 'dash', label: 'Dash', keys: ['KeyC', 'ShiftLeft', 'ShiftRight'], pad: ['R', 'Y'] },
    { button: 'down', label: 'Drop down', keys: ['ArrowDown', 'KeyS'] },
  ],
};
