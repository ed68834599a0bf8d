import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'invaders',
  title: 'Invaders',
  tagline: 'The fewer they are, the faster they come.',
  accent: '#5cf2a0',
  attractLevel: 'campaign',
  groups: [
    { name: 'The Scouts', from: 1, about: 'Learn the formations, and where to cut them.' },
    { name: 'The Assault', from: 5, about: 'Divers, ghosts and, at last, the mothership.' },
  ],
  howToPlay: [
    'Clear the sky before the horde lands. If it reaches your row, the game is over.',
    'You have one shot in the air at a time, so a miss is slow. Bunkers wear away.',
    'The top row is worth the most, and the saucer up to 300. Count your shots.',
    'A cleared stage pays for your aim and for each cannon left. The campaign never ends.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'fire', label: 'Fire', keys: ['Space', 'KeyZ', 'KeyX'] },
  ],
};
