import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'windows',
  title: 'Jumping Windows',
  tagline: 'Too far to jump? Move the window.',
  accent: '#5fd4ff',
  hasGhosts: true,
  deathCues: ['fellOut', 'popped'],
  attractLevel: 'campaign',
  rewind: { label: 'Undo', toCue: 'landed' },
  groups: [
    { name: 'Drag', from: 1, about: 'Move the window, and the world moves with it.' },
    { name: 'Pin', from: 13, about: 'Some things are pinned to the desk, and stay behind.' },
    { name: 'Shake', from: 20, about: 'Loose crates go whichever way you shake the window.' },
    { name: 'Resize', from: 27, about: 'The window’s frame is solid, and its corner moves.' },
    { name: 'Pop-up', from: 34, about: 'What a second window covers is not there.' },
  ],
  howToPlay: [
    'Reach the door in the fewest jumps. Falling is free, unless you move the window.',
    'In the air you stay put while the window moves the world.',
    'On the ground you ride along, so place the window first: the desk is small.',
    'Swing a plain box into yourself to launch, once a jump. A sticky box ends the jump.',
    'Stuck? Undo goes back to your last landing. That run then stays off the leaderboard.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight'] },
    { button: 'jump', label: 'Jump', keys: ['Space', 'KeyZ'] },
    { steer: { what: 'Window', x: 0, y: -1 }, label: 'Window up', keys: ['KeyW'] },
    { steer: { what: 'Window', x: -1, y: 0 }, label: 'Window left', keys: ['KeyA'] },
    { steer: { what: 'Window', x: 0, y: 1 }, label: 'Window down', keys: ['KeyS'] },
    { steer: { what: 'Window', x: 1, y: 0 }, label: 'Window right', keys: ['KeyD'] },
    { button: 'resize', label: 'Resize', keys: ['ShiftLeft', 'KeyX'] },
    { button: 'up', label: 'Hold on', keys: ['ArrowUp'] },
    { button: 'down', label: 'Let go', keys: ['ArrowDown'] },
  ],
};
