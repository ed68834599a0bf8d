import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'pizza',
  title: 'Pizza Rush',
  tagline: 'The Demon King ordered a large. Get it there hot.',
  accent: '#ffa63d',
  hasGhosts: true,
  attractLevel: '02-over-the-rooftops',
  groups: [
    {
      name: 'The Town',
      from: 1,
      about: 'Run, jump and swing the bag across the rooftops at dusk.',
    },
    { name: 'The Caves', from: 5, about: 'Bats, crumbling floors and a long way up.' },
    { name: 'The Castle', from: 9, about: 'Fire, lava and the customer himself.' },
  ],
  howToPlay: [
    'Reach the flag at the end of each map. The fastest delivery tops the board.',
    'Hold jump to go higher. Land on enemies to bounce, unless they have spikes.',
    'The bag flips what you cannot stomp, and bats bones and fireballs back.',
    'You have three hearts and three lives. A pit costs a life, and 50 tips earn one.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'jump', label: 'Jump', keys: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] },
    { button: 'attack', label: 'Swing bag', keys: ['KeyX'] },
    { button: 'down', label: 'Drop down', keys: ['ArrowDown', 'KeyS'] },
  ],
};
