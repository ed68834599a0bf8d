import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'windows',
  title: 'Jumping Windows',
  tagline: 'Too far to jump? Move the window.',
  accent: '#5fd4ff',
  hasGhosts: true,
  attractLevel: 'campaign',
  groups: [
    { name: 'Getting Started', from: 1, about: 'Move the window, and the world moves with it.' },
    { name: 'Power User', from: 5, about: 'Launch from moving floors, and cling to sticky walls.' },
    { name: 'Administrator', from: 9, about: 'Every trick at once, with little room to spare.' },
  ],
  howToPlay: [
    'Reach the door in the fewest jumps. Falling is free, unless you move the window.',
    'In the air you stay put while the window moves the world.',
    'On the ground you ride along, so place the window first: the desk is small.',
    'Swing a plain box into yourself to launch, once a jump. A sticky box ends the jump.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight'] },
    { button: 'jump', label: 'Jump', keys: ['Space', 'KeyZ'] },
    { steer: { what: 'Window', x: 0, y: -1 }, label: 'Window up', keys: ['KeyW'] },
    { steer: { what: 'Window', x: -1, y: 0 }, label: 'Window left', keys: ['KeyA'] },
    { steer: { what: 'Window', x: 0, y: 1 }, label: 'Window down', keys: ['KeyS'] },
    { steer: { what: 'Window', x: 1, y: 0 }, label: 'Window right', keys: ['KeyD'] },
    { button: 'up', label: 'Hold on', keys: ['ArrowUp'] },
    { button: 'down', label: 'Let go', keys: ['ArrowDown'] },
  ],
};
