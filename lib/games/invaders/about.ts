import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'invaders',
  title: 'Invaders',
  tagline: 'The fewer they are, the faster they come.',
  accent: '#5cf2a0',
  deathCues: ['died'],
  attractLevel: 'campaign',
  groups: [
    { name: 'The Scouts', from: 1, about: 'Learn the formations, and where to cut them.' },
    { name: 'The Assault', from: 5, about: 'Divers, ghosts and, at last, the mothership.' },
    { name: 'The Swarm', from: 9, about: 'Shoot three of a kind, build a chain, earn weapons.' },
    { name: 'The Nest', from: 13, about: 'A bonus round, shifting ranks and the serpent.' },
  ],
  howToPlay: [
    'Clear the sky before the horde lands. If it reaches your row, the game is over.',
    'You have one shot in the air at a time, so a miss is slow. Bunkers wear away.',
    'The top row is worth the most, and the saucer up to 300. Count your shots.',
    'From stage 9, three of a kind in a row raise your chain and earn a weapon. A miss lowers it.',
    'A cleared stage pays for your aim and for each cannon left. The campaigns never end.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'fire', label: 'Fire', keys: ['Space', 'KeyZ', 'KeyX'] },
    { button: 'weapon', label: 'Weapon', keys: ['ArrowUp', 'KeyW', 'KeyC'] },
  ],
};
